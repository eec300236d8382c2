//! Matching text against the ABNF in `grammar/`, and drawing random sentences from it.

use std::collections::{BTreeSet, HashMap};

use abnf::types::{Node, TerminalValues};

const CORE_RULES: &str = "DIGIT = %x30-39\nALPHA = %x41-5A / %x61-7A\nSP = %x20\nHTAB = %x09\nWSP = SP / HTAB\n\
                          CR = %x0D\nLF = %x0A\nCRLF = CR LF\nDQUOTE = %x22\nVCHAR = %x21-7E\n";

pub struct Grammar(HashMap<String, Node>);

type Places = BTreeSet<usize>;

impl Grammar {
    /// The rules of these files of `grammar/`, and RFC 5234's core rules.
    pub fn load(files: &[&str]) -> Self {
        let read = |name: &&str| std::fs::read_to_string(super::project().join("grammar").join(name)).unwrap();
        let rules = abnf::rulelist(&(files.iter().map(read).collect::<String>() + CORE_RULES)).unwrap();
        Self(rules.iter().map(|rule| (rule.name().to_owned(), rule.node().clone())).collect())
    }

    /// Whether `rule` matches all of `text`.
    pub fn matches(&self, rule: &str, text: &str) -> bool {
        let text: Vec<u32> = text.chars().map(u32::from).collect();
        self.ends(&self.0[rule], &text, Places::from([0])).contains(&text.len())
    }

    /// Where `node` can end if it begins at one of `starts`.
    fn ends(&self, node: &Node, text: &[u32], starts: Places) -> Places {
        let literal = |length: usize, test: &dyn Fn(&[u32]) -> bool| {
            starts.iter().filter(|&&at| text.get(at..at + length).is_some_and(test)).map(|at| at + length).collect()
        };
        match node {
            _ if starts.is_empty() => starts,
            Node::Alternatives(nodes) => nodes.iter().flat_map(|node| self.ends(node, text, starts.clone())).collect(),
            Node::Concatenation(nodes) => nodes.iter().fold(starts, |places, node| self.ends(node, text, places)),
            Node::Repetition { repeat, node } => {
                let least = repeat.min().unwrap_or(0);
                let mut frontier = (0..least).fold(starts, |places, _| self.ends(node, text, places));
                let mut all = frontier.clone();
                for _ in least..repeat.max().unwrap_or(usize::MAX) {
                    frontier = self.ends(node, text, frontier).into_iter().filter(|&end| all.insert(end)).collect();
                    if frontier.is_empty() {
                        break;
                    }
                }
                all
            }
            Node::Rulename(name) => self.ends(&self.0[name], text, starts),
            Node::Group(node) => self.ends(node, text, starts),
            Node::Optional(node) => &self.ends(node, text, starts.clone()) | &starts,
            Node::String(string) => literal(string.value().len(), &|found| {
                let found: String = found.iter().filter_map(|&code| char::from_u32(code)).collect();
                found == string.value() || !string.is_case_sensitive() && found.eq_ignore_ascii_case(string.value())
            }),
            Node::TerminalValues(TerminalValues::Range(low, high)) => {
                literal(1, &|found| (low..=high).contains(&&found[0]))
            }
            Node::TerminalValues(TerminalValues::Concatenation(codes)) => literal(codes.len(), &|found| found == codes),
            Node::Prose(prose) => panic!("<{prose}> cannot be tested"),
        }
    }

    /// A random sentence of `rule`.
    pub fn sentence(&self, rule: &str, random: &mut fastrand::Rng) -> String {
        self.expand(&self.0[rule], random)
    }

    fn expand(&self, node: &Node, random: &mut fastrand::Rng) -> String {
        match node {
            Node::Alternatives(nodes) => self.expand(&nodes[random.usize(..nodes.len())], random),
            Node::Concatenation(nodes) => nodes.iter().map(|node| self.expand(node, random)).collect(),
            Node::Repetition { repeat, node } => {
                let least = repeat.min().unwrap_or(0);
                let count = random.usize(least..=repeat.max().unwrap_or(usize::MAX).min(least + 4));
                (0..count).map(|_| self.expand(node, random)).collect()
            }
            Node::Rulename(name) => self.sentence(name, random),
            Node::Group(node) => self.expand(node, random),
            Node::Optional(node) if random.bool() => self.expand(node, random),
            Node::Optional(_) => String::new(),
            Node::String(string) => string.value().to_owned(),
            Node::TerminalValues(TerminalValues::Range(low, high)) => {
                char::from_u32(random.u32(*low..=*high.min(&(low + 0x100)))).into_iter().collect()
            }
            Node::TerminalValues(TerminalValues::Concatenation(codes)) => {
                codes.iter().filter_map(|&code| char::from_u32(code)).collect()
            }
            Node::Prose(prose) => panic!("<{prose}> cannot be tested"),
        }
    }
}
