import { expect, test } from "vitest";
import { holdsCredential, maskCredentials, soundsSecret } from "./secret-words.js";

const words = (text) => text.trim().split(/\s+/);

test.each(
  words(`
    password DB_PASS dbPass DBPASS db-pwd MYSQL_PW PGPASSWORD DB_PASSWORD_PROD password2 spring.datasource.password
    client_secret SECRET_KEY_BASE secret_string SecretString authToken AUTHTOKEN APIKEY X-Api-Key APIKey
    aws_secret_access_key private_key_pem_pkcs8 primary_access_key ConnectionString credentials_json ADMIN_PIN HASH_SALT
  `),
)("%s sounds secret", (name) => {
  expect(soundsSecret(name)).toBe(true);
});

test.each(
  words(`
    key key_name kms_key_id public_key partition_key bypass compass spin basalt passenger pass_through secret_id
    SECRET_NAME secret_arn secrets TOKEN_TTL max_tokens password_length password_policy access_key_id private_key_path
  `),
)("%s does not", (name) => {
  expect(soundsSecret(name)).toBe(false);
});

test.each([
  ["pg://me:hunter2@host/db", "pg://…@host/db"],
  ["use ghp_0123456789abcdefghij now", "use … now"],
  ["Basic bWU6aHVudGVyMg==", "Basic …"],
  ["https://hooks.slack.com/services/T0/B0/xyz", "https://hooks.slack.com/…"],
  ["a -----BEGIN RSA PRIVATE KEY-----\nabc", "a …"],
])("%s holds a credential", (text, masked) => {
  expect([holdsCredential(text), maskCredentials(text, "…")]).toEqual([true, masked]);
});

test.each(["Basic execution role.", "ssh://git@example.com/a.git", "-----BEGIN PUBLIC KEY-----\nabc", "/webhook/a"])(
  "%s holds none",
  (text) => {
    expect(holdsCredential(text)).toBe(false);
  },
);
