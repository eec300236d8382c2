//! From the runs of a reading to a game, a refutation, or an admission that the picture was not read.

use foldhash::{HashMap, HashSet};

use super::clarity::Clarity;
use super::field::Run;
use super::probe::median;
use super::reading::Reading;
use super::seen::Seen;
use super::unreadable;
use crate::finding::{Code, Finding};
use crate::recover::order::{LineSet, Play};
use crate::recover::{Recovery, Stroke, some_of};
use crate::rules::{Point, Start, Variant};
use crate::verify::{Game, Options};

/// Fewer lines than this can be seen by chance, or fit the cross by chance, so the cross itself must be seen.
const FEW_LINES: usize = 8;
/// No game from the cross has more lines than this.
const MOST_LINES: usize = 704;
/// So many broken runs are described one by one.
const MOST_DESCRIBED: usize = 8;

/// The least contrast of a point that is marked, near the cross at `origin`: more than bare paper has there.
fn mark_level(reading: &Reading<'_>, set: &LineSet<'_>, origin: Point) -> f32 {
    let cross = Start::cross(reading.length);
    let side = 0..=cross.bounds().max.x;
    let near = side.clone().flat_map(|x| side.clone().map(move |y| Point::new(x, y)));
    let bare = near.filter(|point| !cross.points().contains(point) && !set.covers(origin + *point));
    let mut marks: Vec<f32> = bare.map(|point| reading.probe.mark(origin + point)).collect();
    marks.sort_by(f32::total_cmp);
    1.1 * marks.get(marks.len() * 3 / 4).unwrap_or(&0.0) + 0.5
}

/// Whether the points of the cross that no line hides are all drawn.
fn shows_cross(reading: &Reading<'_>, set: &LineSet<'_>, play: &Play) -> bool {
    let level = mark_level(reading, set, play.origin);
    let points = play.start.points().iter().map(|&point| point + play.origin);
    points.filter(|&point| !set.covers(point)).all(|point| reading.probe.mark(point) > level)
}

/// The warning, if a point that could be added next is drawn like the game's own.
fn points_without_lines(reading: &Reading<'_>, game: &Game) -> Option<Finding> {
    let mark = |point: Point| reading.probe.disc(point + game.origin());
    let level = (0.6 * median(game.moves().iter().map(|mv| mark(mv.point)).collect())).max(20.0);
    let mut points: Vec<Point> = game.board().legal_moves().iter().map(|mv| mv.point).collect();
    points.dedup();
    points.retain(|&point| mark(point) > level);
    let listed = some_of(points.iter().map(|&point| point + game.origin()));
    (!points.is_empty()).then(|| {
        Finding::new(Code::POINT_WITHOUT_LINE, format!("something is drawn at {listed}, but no line passes there"))
    })
}

fn describe(seen: &Seen, run: Run) -> String {
    let end = |point: Point| {
        let [x, y] = seen.pixel(point);
        format!("{point} at pixel {x:.0},{y:.0}")
    };
    format!("from {} to {}", end(run.first), end(run.last()))
}

fn broken_runs(reading: &Reading<'_>, seen: &Seen, broken: &[Run]) -> Finding {
    let count = match broken.len() {
        1 => "a run of ink is".to_owned(),
        count => format!("{count} runs of ink are"),
    };
    let mut finding = Finding::new(Code::BROKEN_RUN, format!("this drawing is illegal: {count} not whole lines"));
    for &run in broken.iter().take(MOST_DESCRIBED) {
        let plural = if run.length == 1 { "" } else { "s" };
        finding.add_help(format!("The run {} has {} segment{plural}.", describe(seen, run), run.length));
    }
    finding.with_help(format!(
        "Each line has {} segments, so a stroke is missing or extra, or two lines overlap.",
        reading.length.segments()
    ))
}

/// The points of the cross, and all that runs of ink join to them.
fn connected(reading: &Reading<'_>, cross: &[Point]) -> HashSet<Point> {
    let mut through = HashMap::<Point, Vec<Run>>::default();
    for &run in &reading.runs {
        run.points().for_each(|point| through.entry(point).or_default().push(run));
    }
    let (mut reached, mut waiting) = (HashSet::default(), cross.to_vec());
    while let Some(point) = waiting.pop() {
        reached.insert(point);
        waiting.extend(through.remove(&point).into_iter().flatten().flat_map(Run::points));
    }
    reached
}

/// Why the reading cannot be trusted, if it cannot.
fn distrust(
    reading: &Reading<'_>,
    seen: &Seen,
    set: &LineSet<'_>,
    broken: &[Run],
    play: Option<&Play>,
) -> Option<Finding> {
    let (whole, lines) = (reading.runs.len() - broken.len(), seen.lines.len());
    if whole == 0 || broken.len() > 2 + whole / 12 {
        return Some(unreadable("the strokes that were seen do not make lines"));
    }
    let is_convincing = |play: &&Play| {
        play.moves.len() >= FEW_LINES || 2 * play.moves.len() >= lines && shows_cross(reading, set, play)
    };
    let Some(play) = play.filter(is_convincing).or(play.filter(|play| play.moves.len() == lines && broken.is_empty()))
    else {
        return Some(unreadable("the lines that were seen do not start from the cross"));
    };
    let game = connected(reading, &seen.start);
    let exists = |point: &Point| game.contains(point);
    let is_apart = |run: &Run| !run.points().any(|point| exists(&point));
    let describe = |run| describe(seen, run);
    // One changed stroke breaks two runs at most. Among more, one that is in doubt casts doubt on the others.
    let clarity = Clarity::of(reading);
    let is_sure = |run: &Run| !reading.is_doubtful(*run) && clarity.is_surely_broken(*run);
    if broken.iter().any(|run| !is_apart(run) && is_sure(run)) && (broken.len() <= 2 || broken.iter().all(is_sure)) {
        return None;
    }
    // A legend or a rule cannot be told from a stray stroke, so neither refutes a game that is sound without it.
    let apart: Vec<Run> = reading.runs.iter().copied().filter(is_apart).collect();
    let lines_apart: usize =
        apart.iter().filter(|run| run.is_whole(reading.length)).map(|run| run.lines(reading.length).count()).sum();
    if let Some(&run) = apart.first().filter(|_| broken.iter().any(is_apart) || play.moves.len() + lines_apart == lines)
    {
        return Some(unreadable(&format!("the stroke {} stands apart from the game", describe(run))));
    }
    // Doubt matters where it could make a broken run whole, or could be a line of the game by itself.
    let near_misses = if play.moves.len() < lines { reading.near_misses() } else { Vec::new() };
    let could_be_line = |run: &Run| run.is_long() && run.points().filter(exists).count() >= 3;
    let in_doubt =
        reading.doubts.all_runs().into_iter().chain(near_misses).chain(clarity.runs_astray()).filter(could_be_line);
    let on_cross = reading.lettering.iter().copied().filter(|run| !is_apart(run));
    let other_lines = || (play.moves.len() < lines).then(|| clarity.other_lines(could_be_line))?;
    let run = broken.iter().copied().chain(in_doubt).chain(on_cross).next().or_else(other_lines)?;
    Some(unreadable(&format!("the strokes {} are faint, or partly hidden", describe(run))))
}

/// The reading's merit, raised by the share of its lines that can be played. This picks the lattice of a small game
/// from those of its paper and its discs. It changes nothing that was seen on that lattice.
pub(super) fn credit(reading: &Reading<'_>) -> i64 {
    let lines = reading.lines();
    let set = LineSet::new(&lines, Variant { length: reading.length, disjoint: false });
    let plays = if lines.len() <= MOST_LINES && reading.merit() > 0 { set.best_crosses() } else { Vec::new() };
    let share = plays.first().map_or(0, |play| 100 * play.moves.len() / lines.len());
    let is_small_game =
        share == 100 && lines.len() < 2 * FEW_LINES && plays.iter().any(|play| shows_cross(reading, &set, play));
    i64::from(reading.merit()) * (5 + share as i64) * if is_small_game { 8 } else { 1 }
}

pub(super) fn judge(reading: &Reading<'_>, options: &Options) -> Recovery {
    let length = reading.length;
    let variant = options.variant.map_or(Variant { length, disjoint: false }, |required| required.variant);
    let broken: Vec<Run> = reading.runs.iter().copied().filter(|run| !run.is_whole(length)).collect();
    let lines = reading.lines();
    let set = LineSet::new(&lines, variant);
    let mut plays = match options.reference {
        Some(reference) => vec![set.play(&Start::cross(length), reference - Start::reference(length))],
        None => set.best_crosses(),
    };
    let is_short = lines.len() < FEW_LINES && options.reference.is_none();
    if is_short || plays.len() > 1 && plays.iter().any(|play| shows_cross(reading, &set, play)) {
        plays.retain(|play| shows_cross(reading, &set, play));
    }
    let mut recovery = set.conclude(&plays, options.variant.is_some(), |_, _| None);
    let origin = plays.first().map(|play| play.origin).unwrap_or_default();

    // A broken run holds up other lines, which are not at fault.
    let stroke = |run: &Run| Stroke { from: run.first, to: run.last() };
    if !broken.is_empty() {
        recovery.faulty = broken.iter().map(|run| stroke(run).translated(origin * -1)).collect();
    }
    let seen = Seen {
        lines: lines.iter().map(|&line| Stroke::of(line, length)).collect(),
        faulty: recovery.faulty.iter().map(|stroke| stroke.translated(origin)).collect(),
        doubtful: reading.doubts.all_runs().iter().map(stroke).collect(),
        start: plays.iter().take(1).flat_map(|play| play.start.points()).map(|&point| point + origin).collect(),
        ..Seen::of(&reading.probe, reading.doubts.size())
    };
    if let Some(finding) = distrust(reading, &seen, &set, &broken, plays.first()) {
        recovery = Recovery::failed(finding);
    } else if !broken.is_empty() {
        recovery.findings = vec![broken_runs(reading, &seen, &broken)];
    } else if let Some(game) = recovery.game() {
        match points_without_lines(reading, game) {
            // A few lines may be the part of a larger game that happened to be seen.
            Some(warning) if game.score() < FEW_LINES => recovery = Recovery::failed(unreadable(&warning.message)),
            warning => recovery.findings.extend(warning),
        }
    } else if let Some(finding) = recovery.findings.iter_mut().find(|finding| finding.code == Code::UNPLAYABLE_LINES) {
        finding.message.insert_str(0, "this drawing is illegal as a game from the cross: ");
        finding.add_help(format!("The point (0,0) is at pixel {:.0},{:.0}.", seen.origin[0], seen.origin[1]));
    }
    Recovery { seen: Some(seen), ..recovery }
}
