//! The ways in which one colour could still join its sides.

use super::{Colour, Size};

/// What a route counts for, by how many more hidden cells it has than the shortest. Longer ones count for nothing.
const WORTH: [f64; 3] = [1.0, 1.0 / 8.0, 1.0 / 64.0];

/// One colour's graph. Its nodes are the hidden cells, by [`Size::index`], and then the two sides.
///
/// Two nodes are linked if they touch, or if both touch one group of the colour's open cells.
#[derive(Debug, Clone)]
pub(super) struct Network {
    /// For each node, a set of nodes in `words` words: itself and those linked to it.
    links: Vec<u64>,
    words: usize,
    first_side: usize,
    last_side: usize,
}

/// The routes that arrive at `node` from `previous` after the same number of cells.
#[derive(Debug, Clone, Copy)]
struct Step {
    previous: usize,
    node: usize,
    /// How many routes come so far.
    before: f64,
    /// The worth of all the ways on from here.
    after: f64,
}

/// Memory that [`Network::shares`] uses again from call to call.
#[derive(Debug, Clone, Default)]
pub(super) struct Scratch {
    steps: Vec<Step>,
    /// Each step with a step that can follow it.
    turns: Vec<(usize, usize)>,
    /// The place in `steps` of the latest step between two nodes. Stale entries are harmless.
    places: Vec<u32>,
}

/// The members of a set that is given word by word.
fn for_each_node(words: impl Iterator<Item = u64>, mut visit: impl FnMut(usize)) {
    for (index, mut word) in words.enumerate() {
        while word != 0 {
            visit(index * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}

fn contains(set: &[u64], node: usize) -> bool {
    set[node / 64] >> (node % 64) & 1 == 1
}

impl Network {
    pub fn new(size: Size, colour: Colour) -> Self {
        let (first_side, last_side) = (size.area(), size.area() + 1);
        let words = last_side / 64 + 1;
        let mut links = vec![0; (last_side + 1) * words];
        let mut link = |a: usize, b: usize| {
            for (from, to) in [(a, a), (a, b), (b, a), (b, b)] {
                links[from * words + to / 64] |= 1 << (to % 64);
            }
        };
        for (node, cell) in size.cells().enumerate() {
            size.neighbours(cell).for_each(|other| link(node, size.index(other)));
            if colour.progress(cell) == 0 {
                link(node, first_side);
            }
            if colour.progress(cell) == size.side() - 1 {
                link(node, last_side);
            }
        }
        Self { links, words, first_side, last_side }
    }

    fn links(&self, node: usize) -> &[u64] {
        &self.links[node * self.words..][..self.words]
    }

    /// The number of nodes that are linked to `node`, itself included.
    pub fn reach(&self, node: usize) -> u32 {
        self.links(node).iter().map(|word| word.count_ones()).sum()
    }

    /// Takes an opened cell out of the graph. If it has this colour, its neighbours are linked through it.
    pub fn open(&mut self, node: usize, own: bool) {
        let neighbours = self.links(node).to_vec();
        for_each_node(neighbours.iter().copied(), |neighbour| {
            let links = &mut self.links[neighbour * self.words..][..self.words];
            if own {
                links.iter_mut().zip(&neighbours).for_each(|(word, more)| *word |= more);
            }
            links[node / 64] &= !(1 << (node % 64));
        });
    }

    /// The sets of nodes within 0, 1, 2, … links of the last side, as far as a route that counts can be from it.
    /// `None` if the sides are joined or cut off.
    fn rings(&self) -> Option<Vec<u64>> {
        let words = self.words;
        let mut rings = vec![0; words];
        rings.extend(self.links(self.last_side));
        if contains(&rings[words..], self.first_side) {
            return None;
        }
        let mut spare = WORTH.len() - 1;
        while spare > 0 {
            let end = rings.len();
            rings.extend_from_within(end - words..);
            let (inner, outer) = rings[end - 2 * words..].split_at_mut(2 * words);
            let rim = inner[words..].iter().zip(&inner[..words]).map(|(last, before)| last & !before);
            for_each_node(rim, |node| outer.iter_mut().zip(self.links(node)).for_each(|(word, more)| *word |= more));
            if contains(&inner[words..], self.first_side) {
                spare -= 1;
            } else if *outer == inner[words..] {
                return None;
            }
        }
        // The last ring that was made is one too many: a route's first cell is a link nearer than the first side.
        rings.truncate(rings.len() - words);
        Some(rings)
    }

    /// For each cell, the share of the routes' worth that passes through it. `None` if the game is decided.
    ///
    /// A route never goes to a node that it could have reached a step earlier. Such a detour adds no chance of a
    /// chain, and without this rule detours would swamp the count wherever a large group links many cells.
    pub fn shares(&self, scratch: &mut Scratch) -> Option<Vec<f64>> {
        let rings = self.rings()?;
        let nodes = self.last_side + 1;
        let Scratch { steps, turns, places } = scratch;
        places.resize(nodes * nodes, 0);
        turns.clear();
        steps.clear();

        let mut rings = rings.chunks(self.words).enumerate().rev();
        let (_, widest) = rings.next()?;
        for_each_node(self.links(self.first_side).iter().zip(widest).map(|(linked, near)| linked & near), |node| {
            if node != self.first_side {
                steps.push(Step { previous: self.first_side, node, before: 1.0, after: 0.0 });
            }
        });
        let (mut layer, mut total) = (0..steps.len(), 0.0);
        for (spare_cells, ring) in rings {
            for index in layer.clone() {
                let Step { previous, node, before, .. } = steps[index];
                if contains(self.links(node), self.last_side) {
                    steps[index].after = WORTH[WORTH.len() - 1 - spare_cells];
                    total += before * steps[index].after;
                    continue;
                }
                let onward = self.links(node).iter().zip(self.links(previous)).zip(ring);
                for_each_node(onward.map(|((linked, earlier), near)| linked & !earlier & near), |next| {
                    let place = &mut places[node * nodes + next];
                    let known =
                        steps.get(*place as usize).is_some_and(|step| (step.previous, step.node) == (node, next));
                    if !known || (*place as usize) < layer.end {
                        *place = steps.len() as u32;
                        steps.push(Step { previous: node, node: next, before: 0.0, after: 0.0 });
                    }
                    steps[*place as usize].before += before;
                    turns.push((index, *place as usize));
                });
            }
            layer = layer.end..steps.len();
        }

        for &(step, next) in turns.iter().rev() {
            steps[step].after += steps[next].after;
        }
        let mut shares = vec![0.0; self.first_side];
        for step in steps {
            shares[step.node] += step.before * step.after / total;
        }
        Some(shares)
    }
}
