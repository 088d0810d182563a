resource "azurerm_storage_account" "main" {
  name                     = "stshop${var.environment}"
  resource_group_name      = azurerm_resource_group.main.name
  location                 = azurerm_resource_group.main.location
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_storage_container" "images" {
  name               = "images"
  storage_account_id = azurerm_storage_account.main.id
}

resource "azurerm_storage_queue" "jobs" {
  name               = "jobs"
  storage_account_id = azurerm_storage_account.main.id
}

resource "azurerm_storage_blob" "robots" {
  name                   = "site/robots.txt"
  storage_account_name   = azurerm_storage_account.main.name
  storage_container_name = azurerm_storage_container.images.name
  type                   = "Block"

  # An import does not read these, and they would replace the blob.
  lifecycle {
    ignore_changes = [parallelism, size]
  }
}

resource "azurerm_monitor_diagnostic_setting" "vault" {
  name               = "audit"
  target_resource_id = azurerm_key_vault.main.id
  storage_account_id = azurerm_storage_account.main.id

  enabled_log {
    category = "AuditEvent"
  }
}

resource "azurerm_key_vault" "main" {
  name                = "kv-${local.suffix}"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  tenant_id           = data.azurerm_client_config.current.tenant_id
  sku_name            = "standard"
}

resource "azurerm_key_vault_access_policy" "app" {
  key_vault_id       = azurerm_key_vault.main.id
  tenant_id          = data.azurerm_client_config.current.tenant_id
  object_id          = azurerm_user_assigned_identity.app.principal_id
  secret_permissions = ["Get"]
}

resource "azurerm_key_vault_secret" "db" {
  name         = "db-password"
  value        = "made-up"
  key_vault_id = azurerm_key_vault.main.id
}

resource "azurerm_eventhub_namespace" "main" {
  name                = "evhns-${local.suffix}"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  sku                 = "Standard"
}

resource "azurerm_eventhub" "orders" {
  name              = "orders"
  namespace_id      = azurerm_eventhub_namespace.main.id
  partition_count   = 2
  message_retention = 1
}
