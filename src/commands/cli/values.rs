//! Readers of the values that flags take.

use std::path::Path;
use std::time::Duration;

use gridjudge_checker::units::parse_duration;

use crate::submission::stays_inside;
use crate::task::{BoardSize, Setting};

const LONGEST_FILE_NAME: usize = 200;

pub fn positive_duration(text: &str) -> Result<Duration, String> {
    parse_duration(text).and_then(|time| {
        if time.is_zero() { Err("give more than no time".into()) } else { Ok(time) }
    })
}

pub fn board_size(text: &str) -> Result<BoardSize, &'static str> {
    let lengths: Option<Vec<usize>> =
        text.split(['x', 'X']).map(|part| part.parse().ok()).collect();
    match lengths.as_deref() {
        Some(&[side]) => Ok(BoardSize { layers: None, rows: side, cols: side }),
        Some(&[rows, cols]) => Ok(BoardSize { layers: None, rows, cols }),
        Some(&[layers, rows, cols]) => Ok(BoardSize { layers: Some(layers), rows, cols }),
        _ => Err(
            "write a side such as 50, or rows and columns such as 20x30, after any layers: 4x20x30",
        ),
    }
}

pub fn setting(text: &str) -> Result<Setting, &'static str> {
    let parsed = text.split_once('=').and_then(|(name, value)| {
        Some(Setting { name: name.to_owned(), value: value.parse().ok()? })
    });
    parsed.ok_or("write a parameter's name and a whole number, such as k=3")
}

pub fn range(text: &str) -> Result<(u32, u32), &'static str> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    low.parse()
        .ok()
        .zip(high.trim_start_matches('=').parse().ok())
        .ok_or("write a range such as 0..9, both ends included")
}

pub fn input_name(text: &str) -> Result<String, &'static str> {
    let first = Path::new(text).iter().find(|part| *part != ".");
    let is_device = first.is_some_and(|part| part == "dev");
    let is_folder = text.ends_with('/') || text.ends_with("/.");
    if stays_inside(text) && !is_device && !is_folder && text.len() <= LONGEST_FILE_NAME {
        Ok(text.to_owned())
    } else {
        Err("write a short relative name with no .. in it and not under dev, such as input.txt")
    }
}

pub fn output_name(text: &str) -> Result<String, &'static str> {
    let name = input_name(text).ok().map(|name| name.trim_start_matches("./").to_owned());
    name.filter(|name| !name.contains('/'))
        .ok_or("write a short name with no folder, such as output.txt")
}

pub fn variable(text: &str) -> Result<String, &'static str> {
    if text.is_empty() || text.starts_with('=') {
        Err("write NAME or NAME=VALUE")
    } else {
        Ok(text.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_name_that_could_hold_no_input_is_refused() {
        for name in ["in.txt", "./data/in.txt", "device.txt"] {
            assert!(input_name(name).is_ok(), "{name}");
        }
        for name in ["a/", "a/.", "dev/in", "./dev/in", ".//dev/in", "../a"] {
            assert!(input_name(name).is_err(), "{name}");
        }
    }
}
