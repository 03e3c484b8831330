//! Refuses a tile `#` that lacks its quotes.

use crate::TextError;

const REMEDY: &str = "put the symbol in quotes, as in `\"#\" = \"wall\"`";

/// To TOML, `# = "wall"` is a comment, so the maze would silently have no walls.
pub fn refuse_bare_hash(text: &str) -> Result<(), TextError> {
    let mut offset = 0;
    let mut long_quotes = 0;
    for line in text.split_inclusive('\n') {
        let is_in_long_string = long_quotes % 2 == 1;
        let after_hash = line.trim_start().strip_prefix('#');
        let value = after_hash.and_then(|rest| rest.trim_start().strip_prefix('='));
        let starts_a_value = |c: char| c.is_ascii_digit() || "\"'{[".contains(c);
        if value.is_some_and(|value| value.trim_start().starts_with(starts_a_value))
            && !is_in_long_string
        {
            return Err(TextError::at(text.as_bytes(), offset, "this line is a comment", REMEDY));
        }
        offset += line.len();
        long_quotes += line.matches("\"\"\"").count() + line.matches("'''").count();
    }
    Ok(())
}
