//! `--csv`: a gradebook with one row for each submission.

use anyhow::Result;

use super::{Report, ReportFormat};

pub(super) const FORMAT: ReportFormat = ReportFormat {
    flag: "--csv",
    path: |options| &options.csv,
    signature: "\u{feff}path,verdict,passed,",
    render,
};

fn render(report: &Report) -> Result<Vec<u8>> {
    // Without the byte-order mark, Excel reads the file in the system's code page.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let groups = report.groups();
    let counts = ["passed", "skipped", "total"];
    let mut header = Vec::from(["path", "verdict"].map(String::from));
    header.extend(counts.map(String::from));
    header.extend(
        groups.iter().flat_map(|group| counts.map(|count| format!("{}_{count}", group.name()))),
    );
    header.extend(["language", "mistake", "note", "interrupted"].map(String::from));
    writer.write_record(header)?;
    for one in &report.submissions {
        let mut row = vec![as_text(&one.path), one.verdict.to_string()];
        let by_group =
            groups.iter().map(|&group| one.tally_of(group)).map(|t| [t.passed, t.skipped, t.total]);
        let all = [[one.passed, one.skipped, one.total]].into_iter().chain(by_group);
        row.extend(all.flatten().map(|count| count.to_string()));
        row.push(as_text(one.language.as_deref().unwrap_or_default()));
        row.push(one.diagnosis.as_ref().map_or("", |diagnosis| diagnosis.mistake).to_owned());
        row.extend([as_text(&one.headline()), report.interrupted.to_string()]);
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}

/// Puts an apostrophe before what a spreadsheet would take for a formula. It does so after a
/// semicolon too, where some locales start a new cell.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| match part
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}
