import { defineId, type Fact, type IdGrammar, type Subject, unknown } from "@tfcustoms/core";
import { outline, type Service, tidied } from "@tfcustoms/core/kit";
import { sameNameOrArn } from "../ids/arn.js";
import type { AwsNotes } from "./type-notes.js";

/** The provider drops the slashes at the start of a key, and takes several in a row as one. */
export const plainKey = (key: string): string => key.replace(/^(\.\/)?\/*/, "").replace(/\/+/g, "/");

function objectId(): IdGrammar {
  const grammar = defineId(["{bucket}/{key}"], {
    alsoAccepts: ["s3://{bucket}/{key}"],
    parts: {
      bucket: { pattern: /[^/:]+/, same: sameNameOrArn },
      key: {
        pattern: /.+/,
        from: (object) => tidied(object.get("key"), plainKey),
        same: (a, b) => plainKey(a) === plainKey(b),
      },
    },
  });
  return {
    ...grammar,
    parse: (id) => grammar.parse(id) ?? (id.replace(/^s3:\/\//, "").includes("/") ? {} : undefined),
  };
}

const aclId = (): IdGrammar =>
  defineId(
    ["{bucket},{expected_bucket_owner},{acl}", "{bucket},{expected_bucket_owner}", "{bucket},{acl}", "{bucket}"],
    {
      parts: {
        bucket: { pattern: /[\w.-]{1,255}/ },
        expected_bucket_owner: { pattern: /\d{12}/ },
        // Another canned ACL is an update in place.
        acl: { pattern: /[a-z-]+/, mismatch: "ignored" },
      },
    },
  );

const validateUrl: AwsNotes["validate"] = (id) =>
  id.startsWith("s3://")
    ? {
        severity: "error",
        message: "A bucket is imported by its name, and not by its URL.",
        correctedId: /^s3:\/\/([^/]+)\/?$/.exec(id)?.[1],
      }
    : undefined;

/** The access point of a bucket on an Outpost is imported by its ARN. */
const accessPointName = (point: Subject): Fact =>
  outline(point.get("bucket"))?.includes(":s3-outposts:")
    ? unknown("the ID of an access point on an Outpost is its ARN")
    : point.get("name");

/** Notes on S3. */
export const s3: Service<AwsNotes> = {
  aws_s3_access_point: () => ({ parts: { name: { from: accessPointName } } }),
  aws_s3_bucket: () => ({ global: true, validate: validateUrl }),
  aws_s3_bucket_acl: () => ({ grammar: aclId() }),
  aws_s3_bucket_object: () => ({ grammar: objectId() }),
  aws_s3_object: () => ({ grammar: objectId() }),
};
