//! The totals of a collection: how many games are legal, the best of each kind, and how the scores are spread.

use std::collections::BTreeMap;
use std::fmt::Write;

use morpion::verify::Required;

use crate::cli::input::Place;
use crate::cli::terminal::counted;

const HISTOGRAM_ROWS: usize = 40;
const HISTOGRAM_WIDTH: u64 = 50;

/// The legal games of one variant, from the cross or not.
struct Class {
    best: Place,
    scores: BTreeMap<usize, u64>,
}

#[derive(Default)]
pub struct Totals {
    pub games: u64,
    legal: u64,
    /// In the order of the report: the cross before other starts, 5 before 4, T before D.
    classes: Vec<(Required, Class)>,
}

impl Totals {
    /// Counts a game, with its kind and score if it is legal.
    pub fn add(&mut self, place: Place, result: Option<(Required, usize)>) {
        self.games += 1;
        let Some((kind, score)) = result else { return };
        self.legal += 1;
        let order = |kind: &Required| (kind.any_start, std::cmp::Reverse(kind.variant.length), kind.variant.disjoint);
        match self.classes.binary_search_by_key(&order(&kind), |(own, _)| order(own)) {
            Ok(index) => {
                let class = &mut self.classes[index].1;
                if score > class.best_score() {
                    class.best = place;
                }
                *class.scores.entry(score).or_default() += 1;
            }
            Err(index) => {
                self.classes.insert(index, (kind, Class { best: place, scores: BTreeMap::from([(score, 1)]) }))
            }
        }
    }

    pub fn summary(&self, with_histogram: bool) -> String {
        let mut text =
            format!("{}: {} legal, {} invalid\n", counted(self.games, "game"), self.legal, self.games - self.legal);
        for (kind, class) in &self.classes {
            let _ = writeln!(text, "best {kind}: {}, {}", counted(class.best_score(), "move"), class.best);
            if with_histogram {
                class.write_histogram(&mut text);
            }
        }
        text
    }
}

impl Class {
    fn best_score(&self) -> usize {
        self.scores.last_key_value().map_or(0, |(&score, _)| score)
    }

    fn write_histogram(&self, text: &mut String) {
        let (least, most) = (self.scores.first_key_value().map_or(0, |(&score, _)| score), self.best_score());
        let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = steps.find(|step| (most - least) / step < HISTOGRAM_ROWS).unwrap_or(1);
        let rows: Vec<(String, u64)> = (least / step * step..=most)
            .step_by(step)
            .map(|from| {
                let scores = if step == 1 { from.to_string() } else { format!("{from}-{}", from + step - 1) };
                (scores, self.scores.range(from..from + step).map(|(_, games)| games).sum())
            })
            .collect();
        let tallest = rows.iter().map(|&(_, games)| games).max().unwrap_or(1);
        let (label_width, count_width) = (rows.last().map_or(0, |(scores, _)| scores.len()), tallest.to_string().len());
        for (scores, games) in rows {
            let bar = "█".repeat((games * HISTOGRAM_WIDTH).div_ceil(tallest.max(HISTOGRAM_WIDTH)) as usize);
            let _ = writeln!(text, "{}", format!("  {scores:>label_width$} │ {games:>count_width$} {bar}").trim_end());
        }
    }
}
