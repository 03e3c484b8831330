//! Times and sizes as people write them, in problem files and on the command line.

use std::time::Duration;

const LONGEST: Duration = Duration::from_secs(30 * 24 * 3600);
const LARGEST: u64 = 1 << 40;

/// Reads `1.5s`, `500ms` or `2m`. A bare number is seconds.
pub fn parse_duration(text: &str) -> Result<Duration, String> {
    let text = text.trim();
    let duration = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => humantime::parse_duration(text).ok(),
    };
    duration
        .filter(|&duration| duration <= LONGEST)
        .ok_or_else(|| format!("{text:?} is not a time of up to 30 days, such as 1.5s or 500ms"))
}

/// Reads `256M`, `64K` or `1.5G` as bytes, in powers of 1024. `MB` and `MiB` mean the same as `M`.
/// A unit is required, since a bare 256 could be bytes or megabytes.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let text = text.trim();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let scale = match unit.to_ascii_lowercase().as_str() {
        "b" => Some(1_u32),
        "k" | "kb" | "kib" => Some(1 << 10),
        "m" | "mb" | "mib" => Some(1 << 20),
        "g" | "gb" | "gib" => Some(1 << 30),
        _ => None,
    };
    (number.trim().parse::<f64>().ok().zip(scale))
        .map(|(number, scale)| (number * f64::from(scale)) as u64)
        .filter(|bytes| (1..=LARGEST).contains(bytes))
        .ok_or_else(|| {
            format!("{text:?} is not a size from 1B to 1024G with its unit, such as 256M")
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_times() {
        for text in ["1.5s", "1500ms", "1.5", " 1s 500ms "] {
            assert_eq!(parse_duration(text), Ok(Duration::from_millis(1500)), "{text}");
        }
        for text in ["", "-1", "NaN", "inf", "fast", "1e30", "400days"] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }

    #[test]
    fn reads_sizes() {
        for text in ["256M", "256 MB", "256mib", "0.25G", "262144K"] {
            assert_eq!(parse_size(text), Ok(256 << 20), "{text}");
        }
        for text in ["256", "0M", "-1M", "M", "1T", "99999999999G"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }
}
