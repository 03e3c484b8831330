//! What each set of rules accepts, and what it says of the rest.

use super::*;

fn flagged(flags: &str) -> Result<TokenRules> {
    let flags: Vec<String> = flags.split_whitespace().map(str::to_owned).collect();
    TokenRules::kattis().with_flags(&flags)
}

fn accepts(rules: &TokenRules, expected: &str, actual: &str) -> bool {
    rules.first_difference(expected.as_bytes(), actual.as_bytes()).is_none()
}

#[test]
fn whitespace_and_case_matter_only_where_the_rules_say_so() {
    assert!(accepts(&TokenRules::plain(), "1 2\n", " 1\r\n\x0b\x0c\t2"));
    assert!(accepts(&TokenRules::plain(), "", "\n"));
    assert!(!accepts(&TokenRules::plain(), "1 2", "12"));
    assert!(!accepts(&TokenRules::plain(), "1", "1.0"));
    assert!(!accepts(&TokenRules::plain(), "Yes", "YES"));
    assert!(accepts(&TokenRules::kattis(), "Yes", "YES"));
    assert!(!accepts(&TokenRules::kattis(), "é", "É"));
    let strict = flagged("space_change_sensitive").unwrap();
    assert!(accepts(&strict, "a b\n", "A b\n"));
    for actual in ["a b", "a  b\n", " a b\n", "a\tb\n", "a b\n\n"] {
        assert!(!accepts(&strict, "a b\n", actual), "{actual:?}");
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_to_the_answer() {
    for (flags, expected, actual, is_accepted) in [
        ("float_tolerance 1e-6", "0.0314", "3.14000000e-2", true),
        ("float_tolerance 1e-6", "0", "-.000001", true),
        ("float_tolerance 1e-6", "0", "0.0000011", false),
        ("float_tolerance 1e-6", "1000000", "+1000000.9", true),
        ("float_tolerance 1e-6", "1000000", "1000002.", false),
        ("float_absolute_tolerance 0.1", "1.0", "1.1", true),
        ("float_absolute_tolerance 0.1", "-0.05", "0.05", true),
        ("float_absolute_tolerance 0.1", "1.0", "1.1000000000000001", false),
        ("float_absolute_tolerance 0.1", "1000", "1001", false),
        ("float_relative_tolerance 0.5", "2", "1", true),
        ("float_relative_tolerance 0.5", "1", "2", false),
        ("float_relative_tolerance 0.5", "0", "1e-9", false),
        ("float_tolerance 0", "100", "1.00E+2", true),
        ("float_tolerance 0", "0", "-0.0", true),
    ] {
        let rules = flagged(flags).unwrap();
        assert_eq!(accepts(&rules, expected, actual), is_accepted, "{flags}: {expected} {actual}");
    }
}

#[test]
fn huge_numbers_are_not_rounded_into_equality() {
    let rules = flagged("float_absolute_tolerance 0.5").unwrap();
    assert!(!accepts(&rules, "9007199254740992", "9007199254740993"));
    assert!(!accepts(&rules, "-9007199254740993", "-9007199254740992"));
    assert!(accepts(&rules, "9007199254740993", "9007199254740993.4"));
    assert!(accepts(&rules, "1e60", &format!("{}.5", "9".repeat(60))));
    assert!(!accepts(&rules, "1e60", &"9".repeat(60)));
    assert!(!accepts(&rules, &"9".repeat(400), &"8".repeat(400)));
    assert!(!accepts(&rules, "1.7e308", "-1.7e308"));
}

#[test]
fn what_is_no_finite_decimal_is_compared_as_text() {
    let rules = TokenRules::plain().with_tolerance(1e9);
    for odd in ["nan", "NaN", "inf", "-infinity", "0x10", "1e999", "1,0", "1e", ".", "--1"] {
        assert!(!accepts(&rules, "16", odd), "{odd}");
        assert!(!accepts(&rules, odd, "16"), "{odd}");
        assert!(accepts(&rules, odd, odd), "{odd}");
    }
}

#[test]
fn the_first_difference_is_named() {
    let says = |rules: &TokenRules, expected: &str, actual: &str| {
        rules.first_difference(expected.as_bytes(), actual.as_bytes()).unwrap()
    };
    let plain = TokenRules::plain();
    assert_eq!(says(&plain, "1 2 3", "1\n\x1b 4"), r#"line 2: expected "2", found "\x1b""#);
    assert_eq!(says(&plain, "1 2", "1\n"), r#"expected "2", found the end of the output"#);
    assert_eq!(says(&plain, "1", "1\n2"), r#"line 2: expected the end of the output, found "2""#);
    let long = says(&plain, &"a".repeat(9999), &("a".repeat(99) + "b"));
    assert!(long.len() < 200 && long.ends_with("which differs from byte 100"), "{long}");
    assert_eq!(
        says(&plain.with_tolerance(1e-3), "20", "21"),
        r#"line 1: expected "20", found "21", which is off by more than 2.00e-2"#
    );
    assert_eq!(
        says(&flagged("space_change_sensitive").unwrap(), "1\n", "1 \n"),
        r#"line 1: expected the whitespace "\n", found " \n""#
    );
}

#[test]
fn flags_are_written_as_they_are_read() {
    for flags in [
        "",
        "case_sensitive space_change_sensitive float_tolerance 1e-6",
        "float_absolute_tolerance 0.5 float_relative_tolerance 1e-9",
        "float_relative_tolerance 0.25",
    ] {
        assert_eq!(flagged(flags).unwrap().kattis_flags().join(" "), flags);
    }
    assert_eq!(flagged("case_sensitive").unwrap(), TokenRules::plain());
}

#[test]
fn wrong_flags_are_refused() {
    for (flags, cause) in [
        ("ignore_case", "\"ignore_case\" is no flag"),
        ("float_tolerance", "has no number"),
        ("float_tolerance -1", "has no number"),
        ("float_tolerance nan", "has no number"),
        ("float_tolerance 1 float_relative_tolerance 1", "already set"),
        ("float_absolute_tolerance 1 float_absolute_tolerance 1", "already set"),
    ] {
        assert!(flagged(flags).unwrap_err().to_string().contains(cause), "{flags}");
    }
}
