use super::{Step::*, *};
use crate::rules::{ModeDef, Outcome, Phase, Start};

/// A game that adds digits to a list, and is won by a 9. A negative digit takes the last one back.
#[derive(Clone)]
struct Digits(Vec<i8>);

impl Game for Digits {
    type Mode = ();
    type Action = i8;
    type Event = i8;
    type Refusal = ();

    const NAME: &'static str = "digits";
    const NUMBER: u8 = 0;
    const MODES: &'static [((), ModeDef)] = &[((), ModeDef::new("original", 0))];

    fn new(_: Start<()>) -> Result<Self, SetupError> {
        Ok(Self(Vec::new()))
    }

    fn act(&mut self, digit: i8, events: &mut Vec<i8>) -> Result<(), ()> {
        match digit {
            1..=9 => self.0.push(digit),
            -9..=-1 => self.0.truncate(self.0.len() - 1),
            _ => return Err(()),
        }
        events.push(digit);
        Ok(())
    }

    fn phase(&self) -> Phase {
        if self.0.contains(&9) { Phase::Won } else { Phase::Playing }
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn take_back(&self) -> Option<(i8, i8)> {
        self.0.last().map(|&digit| (-digit, digit))
    }
}

/// Takes one step a tick, and says which were allowed.
fn play(steps: &[Step<i8>]) -> (Run<Digits>, Vec<bool>) {
    let mut run = Run::start(Setup::new(Digits::ID, 0)).unwrap();
    let mut take = |&step| {
        run.tick(&mut Vec::new());
        run.take(step, &mut Vec::new()).is_ok()
    };
    let allowed = steps.iter().map(&mut take).collect();
    (run, allowed)
}

#[test]
fn undo_and_redo_walk_the_whole_history() {
    let (run, allowed) = play(&[Act(1), Act(2), Undo, Undo, Undo, Redo, Redo, Redo]);
    assert_eq!(allowed, [true, true, true, true, false, true, true, false]);
    assert_eq!(run.game().0, [1, 2]);
    assert!(run.can_undo() && !run.can_redo());
}

#[test]
fn a_new_move_forgets_the_redo_but_a_refused_one_does_not() {
    assert!(play(&[Act(1), Undo, Act(0)]).0.can_redo());
    assert!(!play(&[Act(1), Undo, Act(2)]).0.can_redo());
}

#[test]
fn the_log_holds_what_was_allowed_with_its_tick() {
    let (run, _) = play(&[Undo, Act(1), Act(0), Assist, Assist, Undo]);
    assert_eq!(
        serde_json::to_string(run.log()).unwrap(),
        r#"[[2,{"act":1}],[4,"assist"],[6,"undo"]]"#
    );
    assert!(run.is_assisted());
}

#[test]
fn a_finished_run_stands_still() {
    let (run, allowed) = play(&[Act(9), Undo, Act(1), Assist]);
    assert_eq!(allowed, [true, false, false, false]);
    assert_eq!((run.now(), run.can_undo(), run.is_assisted()), (1, false, false));
}
