terraform {
  required_providers {
    google = { source = "hashicorp/google", version = "5.42.0" }
  }
}

resource "random_id" "a" {
  byte_length = 4
}
resource "random_id" "b" {
  byte_length = 4
}
provider "google" {
  project = random_id.b.hex
}
resource "google_pubsub_topic" "t" {
  name = "t"
}
