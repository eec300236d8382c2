use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::Mutex;

use morpion::explore::{Count, CountError, MergeError, PartialCount, Shard, merge, new_game};
use morpion::{Game, Variant};

use crate::common::{Scratch, run};
use crate::published;

fn count(variant: Variant, moves: u32) -> Vec<u64> {
    Count::new(variant, moves).run(|_, _| ()).unwrap()
}

fn shard(variant: Variant, moves: u32, number: u32, of: u32) -> PartialCount {
    Count::new(variant, moves).run_shard(Shard::new(number, of).unwrap(), |_, _| ()).unwrap()
}

#[test]
fn counts_are_the_published_ones() {
    for (variant, moves) in [(Variant::FIVE_T, 17), (Variant::FIVE_D, 18), (Variant::FOUR_T, 12), (Variant::FOUR_D, 12)]
    {
        assert_eq!(count(variant, moves), published::grids(variant)[..=moves as usize], "{variant}");
    }
}

#[test]
fn every_small_depth_gives_the_same_counts() {
    for variant in Variant::ALL {
        for moves in 0..=8 {
            assert_eq!(count(variant, moves), published::grids(variant)[..=moves as usize], "{variant}");
        }
    }
}

#[test]
fn a_grid_is_a_fingerprint() {
    for variant in Variant::ALL {
        let mut level: Vec<Game> = vec![new_game(variant)];
        for grids in &count(variant, 3)[1..] {
            let mut next = BTreeMap::new();
            for game in &level {
                for mv in game.board().legal_moves() {
                    let longer = game.with_moves([game.moves(), &[mv]].concat()).unwrap();
                    next.insert(longer.fingerprint().to_string(), longer);
                }
            }
            level = next.into_values().collect();
            assert_eq!(level.len() as u64, *grids, "{variant}");
        }
    }
}

#[test]
fn threads_change_nothing_and_progress_reaches_its_total() {
    for threads in [1, 5] {
        let heard = Mutex::new(Vec::new());
        let count = Count { threads: NonZero::new(threads).unwrap(), ..Count::new(Variant::FIVE_D, 11) };
        let grids = count.run(|done, total| heard.lock().unwrap().push((done, total))).unwrap();
        assert_eq!(grids, published::grids(Variant::FIVE_D)[..=11]);
        let mut heard = heard.into_inner().unwrap();
        heard.sort_unstable();
        let total = heard.len() as u64;
        assert_eq!(heard, (1..=total).map(|done| (done, total)).collect::<Vec<_>>());
    }
}

#[test]
fn shards_add_up_in_any_order_even_when_some_have_no_work() {
    for (moves, of) in [(12, 2), (10, 7), (3, 20)] {
        let parts: Vec<_> = (1..=of).rev().map(|number| shard(Variant::FIVE_T, moves, number, of)).collect();
        assert_eq!(merge(&parts).unwrap(), published::grids(Variant::FIVE_T)[..=moves as usize]);
    }
    assert_eq!(merge(&[]), Err(MergeError::Empty));
}

#[test]
fn too_great_a_depth_is_refused() {
    assert_eq!(Count::new(Variant::FIVE_T, u32::MAX).run(|_, _| ()), Err(CountError::TooDeep));
    assert_eq!(run(&["count", "--moves", "101"], "").status, 2);
}

#[test]
fn the_command_prints_a_table_or_json() {
    let table = run(&["count", "--moves", "3", "--variant", "4d"], "");
    assert_eq!((table.status, &*table.err), (0, ""));
    assert_eq!(table.out, "moves  grids\n    0      1\n    1      5\n    2    106\n    3   1174\n");
    let json = "{\"moves\":0,\"grids\":1}\n{\"moves\":1,\"grids\":4}\n";
    assert_eq!(run(&["count", "--moves", "1", "--format", "json"], "").out, json);
    let scratch = Scratch::new();
    scratch.run(&["count", "--moves", "1", "-o", "grids.json"]);
    assert_eq!(scratch.read("grids.json"), json);
}

fn three_shards() -> Scratch {
    let scratch = Scratch::new();
    for (shard, name) in [("1/3", "a"), ("2/3", "b"), ("3/3", "c")] {
        assert_eq!(scratch.run(&["count", "--moves", "9", "--shard", shard, "-o", name]).status, 0);
    }
    scratch
}

#[test]
fn merging_takes_files_as_people_keep_them() {
    let scratch = three_shards();
    let whole = run(&["count", "--moves", "9"], "").out;
    assert_eq!(scratch.run(&["count", "--merge", "c", "a", "b"]).out, whole);
    let all = ["b", "c", "a"].map(|name| scratch.read(name)).concat().replace('\n', "\r\n\r\n");
    assert_eq!(run(&["count", "--merge", "-"], format!("\u{feff}{all}")).out, whole);
    let utf16: Vec<u8> = format!("\u{feff}{all}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["count", "--merge", "-"], utf16).out, whole);
}

#[test]
fn merging_refuses_what_is_not_one_whole_count() {
    let scratch = three_shards();
    scratch.run(&["count", "--moves", "8", "--shard", "3/3", "-o", "shallow"]);
    scratch.run(&["count", "--moves", "9", "--shard", "3/4", "-o", "quarter"]);
    scratch.run(&["count", "--moves", "9", "--shard", "3/3", "--variant", "5D", "-o", "disjoint"]);
    scratch.run(&["count", "--moves", "9", "--format", "json", "-o", "table"]);
    let edited = |name: &str, edit: fn(&mut serde_json::Value)| {
        let mut part = serde_json::from_str(&scratch.read("c")).unwrap();
        edit(&mut part);
        scratch.write(name, part.to_string());
    };
    edited("older", |part| part["split"] = 1.into());
    edited("changed", |part| part["sums"][9] = (part["sums"][9].as_u64().unwrap() + 8).into());
    edited("huge", |part| part["sums"][9] = u64::MAX.into());
    edited("short", |part| drop(part["sums"].as_array_mut().unwrap().pop()));
    edited("fourth", |part| part["shard"] = "4/3".into());
    scratch.write("empty", "").write("cut", &scratch.read("c")[..40]).write("out", "kept");
    for (last, message) in [
        ("a", "a: shard 1/3 is given twice"),
        ("shallow", "shallow: shard 3/3 of 5T to 8 moves does not belong with shard 1/3 of 5T to 9 moves"),
        ("quarter", "quarter: shard 3/4 of 5T to 9 moves does not belong"),
        ("disjoint", "disjoint: shard 3/3 of 5D to 9 moves does not belong"),
        ("older", "older: shard 3/3 was counted by a version of morpion that cuts the work differently"),
        ("changed", "changed: shard 3/3 has been changed"),
        ("huge", "huge: shard 3/3 has been changed"),
        ("short", "short: shard 3/3 has been changed"),
        ("fourth", "fourth: this is not a whole result"),
        ("table", "table: this is not a whole result"),
        ("cut", "cut: this is not a whole result"),
        ("empty", "empty: the file is empty"),
    ] {
        let run = scratch.run(&["count", "--merge", "a", "b", last, "-o", "out"]);
        assert_eq!(run.status, 2, "{last}");
        assert!(run.err.contains(message), "{}", run.err);
    }
    assert_eq!(scratch.run(&["count", "--merge", "b"]).err, "error: shards 1/3, 3/3 are missing\n");
    assert_eq!(scratch.read("out"), "kept");
}

#[test]
fn a_shard_is_numbered_from_one() {
    for shard in ["0/4", "5/4", "3", "1/0", "1/10001", "a/b"] {
        let run = run(&["count", "--moves", "2", "--shard", shard], "");
        assert!(run.status == 2 && run.err.contains("with I from 1 to N"), "{shard}: {}", run.err);
    }
}

#[test]
fn a_count_that_could_not_be_saved_does_not_begin() {
    let run = Scratch::new().run(&["count", "--moves", "40", "-o", "absent/grids.json"]);
    assert!(run.status == 2 && run.err.contains("absent/grids.json"), "{}", run.err);
}
