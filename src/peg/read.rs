//! The readers of the six notations, as in `grammar/peg.abnf`. They know the names of holes, but no rules.

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, tag_no_case, take_till, take_while, take_while_m_n};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{all_consuming, consumed, map_opt, not, opt, recognize, verify};
use nom::multi::many_m_n;
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use super::notation::{DIRECTIONS, lettered_hole, numbered_hole};
use super::{Board, Hole, Jump, Notation};

/// More jumps than any board allows. Reading stops there, since a fault is certain by then.
const MOST_JUMPS: usize = 40;
const LINE_ENDS: [char; 2] = ['\n', '\r'];
const DASHES: &str = "-‐‑‒–—−";

type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// A hole as a file names it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Name<'a> {
    pub text: &'a str,
    /// `None` for a name such as `h9`, which has the right form and no meaning.
    pub hole: Option<Hole>,
}

/// A jump as a file gives it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Written<'a> {
    pub text: &'a str,
    pub from: Name<'a>,
    pub to: Name<'a>,
}

/// What a file says.
#[derive(Debug, Default)]
pub(super) struct Record<'a> {
    pub jumps: Vec<Written<'a>>,
    /// For each jump, the number that stands before its move.
    pub serials: Vec<Option<i32>>,
    /// The word after those jumps, if it cannot be read.
    pub unreadable: Option<&'a str>,
}

/// One way to read a file. The board gives hole numbers their meaning.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reader {
    pub notation: Notation,
    pub board: Board,
}

/// Reads one move in algebraic notation, such as `d7-d5-f5`, and gives its jumps.
pub fn parse_move(text: &str) -> Option<Vec<Jump>> {
    let reader = Reader { notation: Notation::Algebraic, board: Board::French };
    let (_, jumps) = all_consuming(|input| reader.run(input)).parse(text.trim()).ok()?;
    jumps.iter().map(Written::jump).collect()
}

/// The text of each comment.
pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    text.split(LINE_ENDS).filter_map(|line| Some(line.split_once('#')?.1.trim()))
}

/// The value of each line such as `# key: value`, with or without its `#`.
pub(super) fn directives<'a>(text: &'a str, key: &str) -> impl Iterator<Item = &'a str> {
    let pairs = text.split(LINE_ENDS).filter_map(|line| line.rsplit('#').next()?.split_once(':'));
    pairs.filter(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value.trim())
}

/// The lines without their comments.
fn bare_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(LINE_ENDS).filter_map(|line| line.split('#').next())
}

impl Written<'_> {
    pub fn jump(&self) -> Option<Jump> {
        Some(Jump { from: self.from.hole?, to: self.to.hole? })
    }
}

impl Reader {
    /// Reads from the first line of data to the last.
    pub fn read(self, text: &str) -> Record<'_> {
        let mut record = Record::default();
        let mut input = self.data(text);
        let mut runs = 0;
        while !input.is_empty() && record.jumps.len() < MOST_JUMPS {
            let run = |input| self.run(input);
            // Where holes are numbers, only the right serial number cannot be the remains of a jump.
            let is_serial =
                move |number| number == runs + 1 || !matches!(self.notation, Notation::Digits | Notation::Numbers);
            let mark = recognize((spaces, opt(one_of(".,;:)")), spaces));
            let serial = terminated(
                verify(unsigned, move |&number| is_serial(number)),
                verify(mark, |mark: &str| !mark.is_empty()),
            );
            if let Ok((rest, (serial, jumps))) =
                alt((run.map(|jumps| (None, jumps)), (serial.map(Some), run))).parse(input)
            {
                record.serials.extend(jumps.iter().map(|_| serial));
                record.jumps.extend(jumps);
                (input, runs) = (rest, runs + 1);
            } else if let Ok((rest, ())) = self.separator(input) {
                input = rest;
            } else {
                record.unreadable = input.split_whitespace().next().map(|word| word.trim_end_matches(','));
                break;
            }
        }
        record
    }

    /// The first jumps that stand anywhere in `text`, outside comments, whatever stands between them.
    pub fn scan(self, text: &str) -> impl Iterator<Item = Written<'_>> {
        bare_lines(text)
            .flat_map(move |line| matches(line, move |input| self.run(input)))
            .flatten()
            .take(2 * MOST_JUMPS)
    }

    /// Whether this jump has the shape of one on the board.
    pub fn fits(self, written: &Written<'_>) -> bool {
        written.jump().is_some_and(|jump| self.board.fits(jump))
    }

    /// The lines of a title or a signature.
    pub fn loose_lines(self, text: &str) -> impl Iterator<Item = &str> {
        let data = self.data(text);
        let start = data.as_ptr().addr() - text.as_ptr().addr();
        let lines = bare_lines(&text[..start]).chain(bare_lines(&text[start + data.len()..]));
        lines.map(str::trim).filter(|line| line.contains(char::is_alphanumeric))
    }

    /// The text without a title or a signature.
    fn data(self, text: &str) -> &str {
        let mut lines = bare_lines(text).filter(|line| !self.is_prose(line));
        let Some(first) = lines.next() else { return &text[..0] };
        let last = lines.next_back().unwrap_or(first);
        let start = first.as_ptr().addr() - text.as_ptr().addr();
        through(&text[start..], last)
    }

    /// Whether a line is surely not a jump, not even a damaged one.
    fn is_prose(self, line: &str) -> bool {
        if !line.contains(char::is_alphanumeric) {
            return true;
        }
        let has_word = line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some());
        let entry = |input| alt((recognize(pair), recognize(direction))).parse(input);
        let is_numbered = (spaces, unsigned, char(',')).parse(line).is_ok();
        has_word
            && match self.notation {
                Notation::Pairs | Notation::JumpList => !is_numbered && matches(line, entry).next().is_none(),
                _ => !self.scan(line).any(|written| self.fits(&written)),
            }
    }

    fn separator(self, input: &str) -> Parsed<'_, ()> {
        let has_pairs = self.notation == Notation::Pairs;
        alt((
            satisfy(|c| c.is_whitespace() || ",;.>)[]\"".contains(c)).map(drop),
            // A bracket that opens a damaged pair belongs to the fault.
            (char('('), not((spaces, number).map_opt(|_| has_pairs.then_some(())))).map(drop),
            (char('#'), take_till(|c| LINE_ENDS.contains(&c))).map(drop),
        ))
        .parse(input)
    }

    /// The jumps of one peg that are written together.
    fn run(self, input: &str) -> Parsed<'_, Vec<Written<'_>>> {
        if self.notation == Notation::JumpList {
            return listed_jump.map(|jump| vec![jump]).parse(input);
        }
        let name = |input| self.name(input);
        let (rest, first) = name(input)?;
        let (rest, second) = match self.notation {
            Notation::Pairs => {
                preceded(alt((arrow, (spaces, opt(one_of(",;")), spaces).map(drop))), name).parse(rest)?
            }
            _ => preceded(arrow, name).parse(rest)?,
        };
        let (rest, more) = many_m_n(0, MOST_JUMPS, preceded(arrow, name)).parse(rest)?;
        let names = [&[first, second], &more[..]].concat();
        let written = |&[from, to]: &[Name<'_>; 2]| {
            let start = from.text.as_ptr().addr() - input.as_ptr().addr();
            through(&input[start..], to.text)
        };
        Ok((
            rest,
            names.array_windows().map(|ends| Written { text: written(ends), from: ends[0], to: ends[1] }).collect(),
        ))
    }

    fn name(self, input: &str) -> Parsed<'_, Name<'_>> {
        let letter = || satisfy(|c| c.is_ascii_alphabetic());
        let hole = |input| match self.notation {
            Notation::Algebraic => word(recognize((letter(), digits))).map(|text| text.parse().ok()).parse(input),
            Notation::Digits => word(unsigned).map(|n| Hole::new(n / 10 - 1, n % 10 - 1)).parse(input),
            Notation::Numbers => word(unsigned).map(|n| numbered_hole(n, self.board)).parse(input),
            Notation::Letters => word(letter()).map(lettered_hole).parse(input),
            Notation::Pairs | Notation::JumpList => pair.map(|(x, y)| Hole::new(x, y)).parse(input),
        };
        consumed(hole).map(|(text, hole)| Name { text, hole }).parse(input)
    }
}

/// `text` up to the end of `part`, which is a slice of it.
fn through<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() + part.len() - text.as_ptr().addr()]
}

/// Whatever `parser` finds in `line`, though not inside words.
fn matches<'a, T>(mut line: &'a str, parser: impl Fn(&'a str) -> Parsed<'a, T>) -> impl Iterator<Item = T> {
    std::iter::from_fn(move || {
        loop {
            if let Ok((rest, found)) = parser(line) {
                line = rest;
                return Some(found);
            }
            let mut rest = line.chars();
            let in_word = rest.next()?.is_alphanumeric();
            line = rest.as_str().trim_start_matches(|c: char| in_word && c.is_alphanumeric());
        }
    })
}

fn word<'a, P: Parser<&'a str, Error = ()>>(parser: P) -> impl Parser<&'a str, Output = P::Output, Error = ()> {
    terminated(parser, not(satisfy(char::is_alphanumeric)))
}

fn spaces(input: &str) -> Parsed<'_, &str> {
    take_while(|c: char| c.is_whitespace() && !LINE_ENDS.contains(&c)).parse(input)
}

fn digits(input: &str) -> Parsed<'_, &str> {
    take_while_m_n(1, 2, |c: char| c.is_ascii_digit()).parse(input)
}

fn unsigned(input: &str) -> Parsed<'_, i32> {
    map_opt(digits, |digits| digits.parse().ok()).parse(input)
}

fn number(input: &str) -> Parsed<'_, i32> {
    alt((preceded(one_of(DASHES), unsigned).map(|n| -n), preceded(opt(char('+')), unsigned))).parse(input)
}

/// What joins the holes of a move. Mail may have wrapped and quoted the line on either side.
fn arrow(input: &str) -> Parsed<'_, ()> {
    let gap = || (spaces, opt((one_of("\r\n"), take_while(|c: char| c.is_whitespace() || c == '>'))));
    (gap(), alt((tag("→"), tag("=>"), recognize((is_a(DASHES), opt(char('>')))))), gap()).map(drop).parse(input)
}

fn pair(input: &str) -> Parsed<'_, (i32, i32)> {
    let coordinate = || delimited(spaces, number, spaces);
    delimited(char('('), separated_pair(coordinate(), one_of(",;"), coordinate()), char(')')).parse(input)
}

/// `Jump DOWN`, as a step in columns and rows.
fn direction(input: &str) -> Parsed<'_, (i32, i32)> {
    let step = |word: &str| DIRECTIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, step)| step);
    preceded((tag_no_case("jump"), spaces), map_opt(take_while(char::is_alphabetic), step)).parse(input)
}

fn listed_jump(input: &str) -> Parsed<'_, Written<'_>> {
    let entry = separated_pair(direction, (spaces, tag_no_case("at"), spaces), consumed(pair));
    let (rest, (text, ((right, down), (peg, (x, y))))) = consumed(entry).parse(input)?;
    let from = Name { text: peg, hole: Hole::new(3 + x, 3 - y) };
    Ok((rest, Written { text, from, to: Name { text, hole: Hole::new(3 + x + right, 3 - y + down) } }))
}
