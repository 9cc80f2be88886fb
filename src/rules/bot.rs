//! Bots that play a game's rules directly, for tests, surveys and house rivals.

use super::{Game, Ticks};
#[cfg(any(test, feature = "tools"))]
use super::{Phase, Setup};

/// A game that can play itself. The bot is deterministic, and sees only what a view could see.
pub trait Bot: Game {
    /// The ticks that pass after each action, and after each look that finds nothing to do.
    #[cfg_attr(not(any(test, feature = "tools")), expect(dead_code))]
    const PACE: Ticks;
    /// The modes in which a run goes on for as long as it is played.
    #[cfg(test)]
    const ENDLESS_MODES: &[Self::Mode] = &[];

    /// Returns the actions to take next. The bot is asked again when it has taken them all.
    fn plan(&self) -> Vec<Self::Action>;
}

/// Plays until the run ends or the bot has had `looks` turns, each of at most one action.
#[cfg(any(test, feature = "tools"))]
pub fn play<G: Bot>(setup: &Setup, looks: u32) -> G {
    let (mut game, mut events) = (G::start(setup).unwrap(), Vec::new());
    let mut plan = std::collections::VecDeque::new();
    for _ in 0..looks {
        match game.phase() {
            Phase::Won | Phase::Over => break,
            Phase::Playing if plan.is_empty() => plan.extend(game.plan()),
            _ => {}
        }
        if let Some(action) = plan.pop_front() {
            game.act(action, &mut events).unwrap();
        }
        (0..G::PACE).for_each(|_| game.tick(&mut events));
        events.clear();
    }
    game
}

/// Plays until the run ends, and panics if it never does.
#[cfg(any(test, feature = "tools"))]
pub fn finish<G: Bot>(setup: &Setup) -> G {
    let game: G = play(setup, 1_000_000);
    assert!(game.phase().is_finished(), "{setup:?}");
    game
}

#[cfg(test)]
type Standing = (Phase, Option<super::Outcome>);

/// A game's [`Bot`] with its type hidden, for the tests that go over every game.
#[cfg(test)]
#[derive(Clone, Copy)]
pub struct AnyBot {
    /// Calls [`play`], and tells how the run then stands.
    pub play: fn(&Setup, u32) -> Result<Standing, super::SetupError>,
    pub is_endless: fn(super::ModeId) -> bool,
}

#[cfg(test)]
impl AnyBot {
    pub const fn of<G: Bot>() -> Self {
        Self {
            play: |setup, looks| {
                G::start(setup)?;
                let game: G = play(setup, looks);
                Ok((game.phase(), game.outcome()))
            },
            is_endless: |mode| mode.in_game::<G>().is_some_and(|it| G::ENDLESS_MODES.contains(&it)),
        }
    }
}
