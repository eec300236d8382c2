//! What a code is. The tables that list them are written with `rules!`.

use std::fmt;

/// How grave a finding is. Errors sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// The game is not valid.
    Error,
    /// The game is valid, but the file could be better.
    Warning,
}

impl Severity {
    /// `error` or `warning`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// One row of a rule table.
#[derive(Debug)]
pub struct Rule {
    /// The code as people and programs see it, such as `missing-point`. A name is never reused.
    pub name: &'static str,
    /// The usual severity, or `None` for a lint that is off unless configured.
    pub severity: Option<Severity>,
    /// Whether `lint --fix` mends it.
    pub fixable: bool,
    /// The fault, in a line.
    pub summary: &'static str,
    /// Why it is one and what to do, in a paragraph of Markdown.
    pub explanation: &'static str,
}

/// The kind of a finding: a handle on its [`Rule`].
#[derive(Clone, Copy)]
pub struct Code(pub(crate) &'static Rule);

impl Code {
    /// The row of the rule table.
    pub const fn rule(self) -> &'static Rule {
        self.0
    }

    /// The code as people and programs see it.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The code of Morpion Solitaire that has this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::MORPION.iter().copied().find(|code| code.name() == name)
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Code {}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Declares a table of rules: a constant on [`Code`] for each row, and one that lists them.
///
/// A row is `CONSTANT "name" level "summary" "explanation";` where the level is `error`, `warning`, `fixable` (a
/// warning that `--fix` mends) or `off` (fixable, and not reported unless configured).
macro_rules! rules {
    ($(#[$doc:meta])* $table:ident: $($constant:ident $name:literal $level:ident $summary:literal $explanation:literal;)*) => {
        impl $crate::finding::Code {
            $(#[$doc])*
            pub const $table: &'static [Self] = &[$(Self::$constant),*];
            $(
                #[doc = $summary]
                pub const $constant: Self = Self(&$crate::finding::Rule {
                    name: $name,
                    severity: $crate::finding::rules!(@level $level).0,
                    fixable: $crate::finding::rules!(@level $level).1,
                    summary: $summary,
                    explanation: $explanation,
                });
            )*
        }
    };
    (@level error) => { (Some($crate::finding::Severity::Error), false) };
    (@level warning) => { (Some($crate::finding::Severity::Warning), false) };
    (@level fixable) => { (Some($crate::finding::Severity::Warning), true) };
    (@level off) => { (None::<$crate::finding::Severity>, true) };
}

pub(crate) use rules;
