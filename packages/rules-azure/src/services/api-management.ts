import type { AzureNotes, AzureService } from "./notes.js";

const withoutRevision = (api: string): string => api.replace(/;rev=\d+$/, "");

/** The provider reads `orders;rev=1` as the API `orders`. */
const inApi: AzureNotes = {
  parts: { api_name: { same: (inId, configured) => withoutRevision(inId) === withoutRevision(configured) } },
};

/** What lies in an API of API Management. */
export const apiManagement: AzureService = {
  azurerm_api_management_api_diagnostic: inApi,
  azurerm_api_management_api_operation: inApi,
  azurerm_api_management_api_operation_policy: inApi,
  azurerm_api_management_api_operation_tag: inApi,
  azurerm_api_management_api_policy: inApi,
  azurerm_api_management_api_release: inApi,
  azurerm_api_management_api_tag_description: inApi,
  azurerm_api_management_product_api: inApi,
};
