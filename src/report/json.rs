//! `--json`: the report's model as it is.

use super::Format;

pub(super) const FORMAT: Format = Format {
    flag: "--json",
    path: |args| &args.json,
    signature: "\"generator\": \"gridjudge\",\n  \"version\"",
    render: |report| Ok((serde_json::to_string_pretty(report)? + "\n").into_bytes()),
};
