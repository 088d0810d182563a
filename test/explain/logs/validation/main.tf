resource "random_id" "a" {
  byte_length = 4
}
variable "token" {
  default = "MARKER-s3cr3t"
  validation {
    condition     = length(var.token) < 3
    error_message = "The token ${var.token} is too long."
  }
}
