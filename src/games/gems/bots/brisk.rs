//! The bot of `karakuri bench`, which reads `state` and answers with input.

use serde_json::{Value, from_value};

use crate::{
    engine::ui::KeyName,
    play::bot::{Moves, drag, key},
    rules::Cell,
};

/// With this seed the first move sets off a deep cascade, so a short run has the costliest frames.
pub const SEED: u64 = 9;

pub fn plan(state: &Value) -> Option<Moves> {
    match from_value::<[Cell; 2]>(state["hint"].clone()) {
        Ok(pair) => Some(drag(state, &pair)),
        Err(_) => (state["animating"] == false).then(|| key(KeyName::Character('H'), 0)),
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        games::gems::rules::{Action, Event, Gems},
        rules::{Game, Setup},
    };

    fn first_depth(seed: u64) -> usize {
        let (mut game, mut events) = (Gems::start(&Setup::new(Gems::ID, seed)).unwrap(), vec![]);
        let (a, b) = game.plain_swap().unwrap();
        game.act(Action::Swap(a, b), &mut events).unwrap();
        events.iter().filter(|event| matches!(event, Event::Cascaded(_))).count()
    }

    #[test]
    fn the_timed_run_begins_with_a_cascade_four_deep() {
        assert_eq!(first_depth(super::SEED), 4);
    }
}
