terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}

provider "azurerm" {
  features {}
}

variable "environment" {
  default = "prod"
}

locals {
  suffix = "shop-${var.environment}"
}

data "azurerm_client_config" "current" {}

resource "azurerm_resource_group" "main" {
  name     = "rg-${local.suffix}"
  location = "westeurope"
}

resource "azurerm_management_lock" "group" {
  name       = "keep"
  scope      = azurerm_resource_group.main.id
  lock_level = "CanNotDelete"
}

resource "azurerm_user_assigned_identity" "app" {
  name                = "id-${local.suffix}"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}

resource "azurerm_federated_identity_credential" "ci" {
  name                      = "ci"
  user_assigned_identity_id = azurerm_user_assigned_identity.app.id
  audience                  = ["api://AzureADTokenExchange"]
  issuer                    = "https://issuer.example.com"
  subject                   = "shop"
}

resource "azurerm_role_definition" "operator" {
  name  = "Shop operator"
  scope = azurerm_resource_group.main.id

  permissions {
    actions = ["Microsoft.Web/sites/restart/action"]
  }
}

resource "azurerm_role_assignment" "operator" {
  name               = "0b6d3f58-92c1-4a7e-8d45-e19f2c7a6b30"
  scope              = azurerm_storage_account.main.id
  role_definition_id = azurerm_role_definition.operator.role_definition_resource_id
  principal_id       = azurerm_user_assigned_identity.app.principal_id
}

resource "azurerm_policy_definition" "tags" {
  name         = "require-tags"
  policy_type  = "Custom"
  mode         = "Indexed"
  display_name = "Require tags"
}

resource "azurerm_monitor_action_group" "oncall" {
  name                = "oncall"
  resource_group_name = azurerm_resource_group.main.name
  short_name          = "oncall"
}

resource "azurerm_service_plan" "main" {
  name                = "asp-${local.suffix}"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  os_type             = "Linux"
  sku_name            = "B1"
}

resource "azurerm_availability_set" "app" {
  name                = "avail-app"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}

resource "azurerm_proximity_placement_group" "app" {
  name                = "ppg-app"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}

resource "azurerm_managed_disk" "data" {
  name                 = "disk-data"
  resource_group_name  = azurerm_resource_group.main.name
  location             = azurerm_resource_group.main.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 32
}

resource "azurerm_shared_image_gallery" "main" {
  name                = "images"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}
