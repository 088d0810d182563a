terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "5.42.0" }
  }
}

provider "google" {
  project = "acme-prod"
}
resource "google_compute_address" "nat" {
  name   = "nat"
  region = "europe-west1"
}

import {
  to = google_compute_address.nat
  id = "projects/acme-prod/regions/europe-west1/addresses/nat/x"
}
