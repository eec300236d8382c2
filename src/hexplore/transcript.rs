//! Transcripts of probes, as in `grammar/hexplore.abnf`: writing, reading and judging them.

use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while, take_while1};
use nom::character::complete::{digit1, one_of, satisfy};
use nom::combinator::{consumed, map_res, not, opt, recognize, rest, value};
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use super::{Cell, Colour, Game, Illegal, Probe, Size};
use crate::finding::{Code, Finding, Label, Source};

type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// The judgement on a transcript.
#[derive(Debug, Clone)]
pub struct Verdict {
    /// The legal probes before any fault.
    pub game: Game,
    /// The warnings, and the first fault.
    pub findings: Vec<Finding>,
}

impl Verdict {
    /// Whether every probe is legal. The game need not be won.
    pub fn is_valid(&self) -> bool {
        !self.findings.iter().any(Finding::is_error)
    }
}

impl Game {
    /// The size, and then a probe a line.
    pub fn transcript(&self) -> String {
        let probes = self.probes().iter().map(|probe| format!("{} {}\n", probe.cell, probe.colour));
        std::iter::once(format!("# size: {}\n", self.size().side())).chain(probes).collect()
    }
}

/// Reads and replays a transcript, on a board of `size`, or else of the size that it states, or else of 13 × 13.
pub fn verify(source: &Source, size: Option<Size>) -> Verdict {
    let size = size.map_or_else(|| stated_size(source), Ok);
    let mut replay = Replay { source, game: Game::new(*size.as_ref().unwrap_or(&Size::STANDARD)), texts: Vec::new() };
    let fault = size.and_then(|_| replay.play()).err();
    Verdict { findings: replay.after_win().into_iter().chain(fault).collect(), game: replay.game }
}

fn lines(source: &Source) -> impl Iterator<Item = &str> {
    source.text().split(['\n', '\r'])
}

fn label(source: &Source, part: &str, remark: impl Into<String>) -> Label {
    source.label(source.span_of(part), remark)
}

fn stated_size(source: &Source) -> Result<Size, Finding> {
    let mut stated: Option<(Size, &str)> = None;
    for (_, text) in lines(source).filter_map(|line| size_directive(line).ok()) {
        let fault = |message: &str| Finding::new(Code::HEX_SIZE, message).with_label(label(source, text, "this size"));
        let mut sides = text.split(['x', '×']).map(|side| side.trim().parse().ok());
        let size = sides.next().flatten().filter(|&size| sides.all(|other| other == Some(size)));
        let size = size.ok_or_else(|| fault("a size is one number from 1 to 26"))?;
        let (first, first_text) = *stated.get_or_insert((size, text));
        if first != size {
            return Err(
                fault("the size is stated twice, differently").with_label(label(source, first_text, "and this"))
            );
        }
    }
    Ok(stated.map_or(Size::STANDARD, |(size, _)| size))
}

struct Replay<'a> {
    source: &'a Source,
    game: Game,
    /// The text of each probe of the game.
    texts: Vec<&'a str>,
}

impl<'a> Replay<'a> {
    fn play(&mut self) -> Result<(), Finding> {
        // Prose after a probe is a signature, unless more probes follow.
        let mut signature = None;
        for line in lines(self.source).filter(|line| size_directive(line).is_err()) {
            let mut input = line.split('#').next().unwrap_or_default().trim_matches(is_separator);
            if !input.contains(char::is_alphanumeric) {
                continue;
            }
            if is_prose(input) {
                signature = signature.or(self.texts.first().map(|_| input));
                continue;
            }
            if let Some(prose) = signature {
                return Err(self.syntax(prose));
            }
            while !input.is_empty() {
                let serial_number = opt((digit1, take_while1(|c| is_separator(c) || ":)".contains(c))));
                let (rest, (text, probe)) =
                    preceded(serial_number, consumed(probe)).parse(input).map_err(|_| self.syntax(input))?;
                self.game.open(probe).map_err(|illegal| self.illegal(text, illegal))?;
                self.texts.push(text);
                input = rest.trim_start_matches(is_separator);
            }
        }
        if self.texts.is_empty() {
            return Err(Finding::new(Code::HEX_NO_PROBES, "there are no probes").with_help("a probe looks like `e5 X`"));
        }
        Ok(())
    }

    fn syntax(&self, text: &str) -> Finding {
        Finding::new(Code::HEX_SYNTAX, "this is not a probe")
            .at_move(self.texts.len())
            .with_label(label(self.source, text, "cannot be read"))
            .with_help("a probe is a cell and the letter X or O, as in `e5 X`, and a remark begins with #")
    }

    fn illegal(&self, text: &str, illegal: Illegal) -> Finding {
        let fault = |code| {
            Finding::new(code, format!("probe {}: {illegal}", self.texts.len() + 1))
                .at_move(self.texts.len())
                .with_label(label(self.source, text, "this probe"))
        };
        match illegal {
            Illegal::OffBoard(_, size) => fault(Code::HEX_OFF_BOARD).with_help(format!(
                "its cells are a0 to {}; state another size with `# size:` or --size",
                size.cell(size.area() - 1)
            )),
            Illegal::Repeated(cell) => {
                let earlier = self.game.probes().iter().position(|probe| probe.cell == cell);
                let remark =
                    |index: usize| label(self.source, self.texts[index], format!("probe {} opened it", index + 1));
                fault(Code::HEX_REPEATED).with_label(earlier.map(remark)).with_help("correct or remove one of the two")
            }
        }
    }

    fn after_win(&self) -> Option<Finding> {
        let win = self.game.win()?;
        let needless = self.texts.get(win.probes)?;
        let finding = Finding::new(Code::HEX_AFTER_WIN, format!("probes go on after {} has won", win.colour))
            .at_move(win.probes)
            .with_label(label(self.source, needless, "not needed"))
            .with_label(label(self.source, self.texts[win.probes - 1], format!("probe {} wins", win.probes)));
        Some(finding)
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;.>\"".contains(character)
}

/// Whether a line is surely not a probe, not even a damaged one: it has a real word, and no probe or leading cell.
fn is_prose(line: &str) -> bool {
    let words = || line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_cell = |word: &str| cell(word).is_ok();
    let first = words().find(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some())
        && !first.is_some_and(is_cell)
        && !words().zip(words().skip(1)).any(|(word, next)| is_cell(word) && colour(next).is_ok())
}

/// `# size: 7`, with or without its `#`. Gives the value.
fn size_directive(line: &str) -> Parsed<'_, &str> {
    let key = (take_while(|c| is_separator(c) || c == '#'), tag_no_case("size"), take_while(char::is_whitespace));
    let value = rest.map(|rest: &str| rest.split('#').next().unwrap_or_default().trim_matches(is_separator));
    preceded((key, one_of(":=")), value).parse(line)
}

fn probe(input: &str) -> Parsed<'_, Probe> {
    let gap = take_while1(|c| is_separator(c) || ":=-–→".contains(c));
    separated_pair(cell, gap, colour).map(|(cell, colour)| Probe { cell, colour }).parse(input)
}

fn cell(input: &str) -> Parsed<'_, Cell> {
    let name = recognize((satisfy(|c| c.is_ascii_alphabetic()), digit1));
    terminated(map_res(name, str::parse), not(satisfy(char::is_alphanumeric))).parse(input)
}

fn colour(input: &str) -> Parsed<'_, Colour> {
    let letter = alt((value(Colour::X, one_of("Xx")), value(Colour::O, one_of("Oo"))));
    terminated(letter, not(satisfy(char::is_alphanumeric))).parse(input)
}
