//! `--json`: the report's model as it is.

use super::ReportFormat;

pub(super) const FORMAT: ReportFormat = ReportFormat {
    flag: "--json",
    path: |options| &options.json,
    signature: "\"generator\": \"gridjudge\",\n  \"version\"",
    render: |report| Ok((serde_json::to_string_pretty(report)? + "\n").into_bytes()),
};
