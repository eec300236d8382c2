//! `morpion explain`.

use morpion::Code;

use super::output::Output;
use super::status::{Failure, Outcome, Status};

#[derive(clap::Args)]
pub struct Args {
    /// A code, such as missing-point
    code: Option<String>,
}

/// The rule tables, by subject.
pub const TABLES: &[(&str, &[Code])] = &[
    ("Morpion Solitaire", Code::MORPION),
    ("Recovering and repairing", Code::RECOVER),
    ("Peg solitaire", Code::PEG),
    ("Hexplore", Code::HEXPLORE),
];

/// How the rule is reported unless configured.
pub fn level(code: Code) -> String {
    let rule = code.rule();
    format!(
        "{}{}",
        rule.severity.map_or("off", |severity| severity.name()),
        if rule.fixable { ", fixable" } else { "" }
    )
}

pub fn run(args: &Args) -> Outcome {
    let mut output = Output::stdout();
    let strong = output.palette().strong;
    let Some(name) = &args.code else {
        for (index, (subject, codes)) in TABLES.iter().enumerate() {
            output.write(format!("{}{strong}{subject}{strong:#}\n", if index > 0 { "\n" } else { "" }))?;
            for &code in *codes {
                output.write(format!("  {code:<22} {:<17} {}\n", level(code), code.rule().summary))?;
            }
        }
        return output.finish().map(|()| Status::Success);
    };
    let mut codes = TABLES.iter().flat_map(|(_, codes)| codes.iter().copied());
    let code = codes.find(|code| code.name().eq_ignore_ascii_case(&name.replace('_', "-")));
    let code = code.ok_or_else(|| Failure::new(format!("there is no code `{name}`; `morpion explain` lists them")))?;
    let rule = code.rule();
    output.write(format!(
        "{strong}{code}{strong:#} ({})\n\n{}\n\n{}\n",
        level(code),
        rule.summary,
        rule.explanation
    ))?;
    output.finish().map(|()| Status::Success)
}
