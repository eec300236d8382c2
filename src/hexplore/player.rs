//! The automatic player.

use super::routes::{Network, Scratch};
use super::{Cell, Colour, Game, Illegal, Probe, Size};

/// Chooses probes from what the earlier ones showed. It never sees a hidden cell.
///
/// Every route of X crosses every route of O in a hidden cell. Opening that cell shortens one of the two and cuts the
/// other, so the player takes the cell with the largest product of the two colours' shares of short routes.
#[derive(Debug, Clone)]
pub struct Player {
    game: Game,
    networks: [Network; 2],
    scratch: Scratch,
}

impl Player {
    /// A player before a hidden board.
    pub fn new(size: Size) -> Self {
        let networks = Colour::ALL.map(|colour| Network::new(size, colour));
        Self { game: Game::new(size), networks, scratch: Scratch::default() }
    }

    /// The cell to open next, or `None` once a chain is complete.
    pub fn choose(&mut self) -> Option<Cell> {
        let [x, o] = &self.networks;
        let (x_shares, o_shares) = (x.shares(&mut self.scratch)?, o.shares(&mut self.scratch)?);
        let mut best = (0.0, None);
        for (node, (x_share, o_share)) in x_shares.iter().zip(&o_shares).enumerate() {
            let product = x_share * o_share;
            if product > 0.0 {
                // A cell beside a large group stays useful when routes change. Plain arithmetic, and no `powf`, keeps
                // the choice the same on every machine.
                let score = (product * product) * (product * product) * f64::from(x.reach(node) * o.reach(node));
                if score > best.0 {
                    best = (score, Some(node));
                }
            }
        }
        best.1.map(|node| self.game.size().cell(node))
    }

    /// Learns what a probe showed, whoever chose it.
    ///
    /// # Errors
    /// If the cell is off the board or open already.
    pub fn observe(&mut self, probe: Probe) -> Result<(), Illegal> {
        self.game.open(probe)?;
        for (network, colour) in self.networks.iter_mut().zip(Colour::ALL) {
            network.open(self.game.size().index(probe.cell), probe.colour == colour);
        }
        Ok(())
    }

    /// The probes so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The probes so far.
    pub fn into_game(self) -> Game {
        self.game
    }
}
