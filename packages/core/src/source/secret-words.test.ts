import { expect, test } from "vitest";
import { holdsCredential, idHoldsCredential, maskCredentials, soundsSecret } from "./secret-words.js";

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

test.each(
  words(`
    https://st.blob.core.windows.net/a/b?sv=2020&sig=abc%3D https://b.s3.amazonaws.com/k?X-Amz-Signature=0a1b
    https://me:hunter2@host/a https://host/hook?access_token=abc ghp_0123456789abcdefghiJ
    eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhIn0.c2ln Endpoint=sb://a/;SharedAccessKey=abc
  `),
)("the ID %s holds a credential", (id) => {
  expect(idHoldsCredential(id)).toBe(true);
});

test.each(
  words(`
    hvb.de Z0123_hvs.a-long-name-of-a-service.example.com_A ghs_deployments eyJuYW1lIjoic2hvcC1wcm9kdWN0aW9uIn0=
    abfss://data@st.dfs.core.windows.net/a https://a.azconfig.io/kv/token?label=live name=a,token=b ada@example.com
  `),
)("the ID %s holds none", (id) => {
  expect(idHoldsCredential(id)).toBe(false);
});
