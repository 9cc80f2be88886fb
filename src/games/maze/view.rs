use glam::Vec2;
use serde_json::{Value, json};

use super::{
    actor::{Actor, CORRIDOR_LENGTH},
    cast::{self, PLAYER, enemy_key, point_of},
    corridors::{Corridor, LARGEST},
    rules::{Action, Event, Interlude, LIVES, Maze, Refusal, SHIFT_PERIOD},
    walls,
};
use crate::{
    games::{
        catalog::{Choice, Shelf},
        hud::{self, Hud, Readout, Summary, TICKS_PER_TENTH, Tool},
        piece::body_key,
        tray::Tray,
        view::{BOARD, BoardInput, Pace, Sight, Stage, View, centre_of, direction_of, effect_key},
    },
    locale::Words,
    model::{Game, GameId, Phase, Setup},
    scene::{Key, Motion, Music, Node, Paint, Property, Sound, grouped_digits},
    timeline::{Gear, Tween},
    ui::{Arrow, effects},
};

#[derive(Default)]
pub struct MazeView {
    /// Where a swipe on the board began, or last turned.
    swipe: Option<Vec2>,
}

fn entrance(game: &Maze) -> Gear {
    let enemies = (0..game.enemies().len()).map(enemy_key);
    Gear::parallel(enemies.chain([PLAYER]).map(effects::pop_in))
}

/// The gear spins loose and flies apart.
fn downfall(at: Vec2, enemy: usize) -> Gear {
    let tween = |property| Tween::new(body_key(PLAYER), property, Motion::Flourish);
    let swell = tween(Property::Scale).starting(1.0).to(1.5).stretched(0.45).gear();
    let shards = effects::sparks(BOARD, effect_key(), at, 1.7, 26).and(effects::glow(
        BOARD,
        effect_key(),
        at,
        Paint::Player,
    ));
    let shrink = swell.then(shards.and(tween(Property::Scale).stretched(0.7)));
    let spin = tween(Property::Rotation).to(9.0).stretched(1.15).gear();
    Gear::parallel([
        Gear::cue(Sound::Caught),
        Gear::pulse(1.0),
        shrink,
        spin,
        effects::shake(BOARD, Vec2::X * 1.2),
        effects::hop(enemy_key(enemy)),
    ])
}

impl View for MazeView {
    type Game = Maze;
    const MUSIC: Music = Music::Maze;
    const IS_STEERED: bool = true;

    fn shelves() -> Vec<Shelf> {
        vec![Shelf::new("shelf-modes", Choice::modes(GameId::Maze))]
    }

    fn poster() -> Setup {
        Setup::new(GameId::Maze, 4)
    }

    fn tray(game: &Maze) -> Tray {
        Tray { floor: Paint::MazeWall, ..Tray::plain(game.lattice()) }
    }

    fn is_racing(_: &Maze) -> bool {
        true
    }

    fn begin(&mut self, _: &Maze, game: &Maze) -> Gear {
        entrance(game)
    }

    fn input(&mut self, input: BoardInput, game: &Maze, _: &mut Stage) -> Option<Action> {
        const SWIPE: f32 = 0.45;
        match input {
            BoardInput::Arrow { way, .. } => return Some(Action::Steer(way)),
            BoardInput::Down(point) => {
                self.swipe = Some(point).filter(|&point| Self::tray(game).outside().contains(point))
            }
            BoardInput::Up(_) | BoardInput::Cancel => self.swipe = None,
            BoardInput::Move(point) => {
                let stroke = point - self.swipe.filter(|start| start.distance(point) > SWIPE)?;
                self.swipe = Some(point);
                let nearest = Arrow::ALL
                    .into_iter()
                    .max_by(|a, b| a.vector().dot(stroke).total_cmp(&b.vector().dot(stroke)));
                return nearest.map(|arrow| Action::Steer(direction_of(arrow)));
            }
            _ => {}
        }
        None
    }

    fn react(&mut self, events: &[Event], game: &Maze) -> Gear {
        let player = point_of(game.player().position());
        Gear::sequence(events.iter().map(|event| match *event {
            Event::DotEaten(cell) => {
                let gulp = Tween::new(PLAYER.part("wheel"), Property::Scale, Motion::Swell)
                    .swing(0.14, 1)
                    .stretched(0.7);
                let rise = [0, 1, 2, 1][game.dots().count() % 4];
                Gear::cue(Sound::Dot.raised(rise))
                    .and(gulp.gear().aside())
                    .and(crumbs(centre_of(cell)))
            }
            Event::Shifted => Gear::cue(Sound::Shift).and(Gear::pulse(0.4)),
            Event::Caught { enemy } => downfall(player, enemy),
            Event::StageCleared { bonus } => {
                let confetti =
                    effects::confetti(BOARD, effect_key(), Self::tray(game).centre(), 4.6);
                let points = effects::floating_text(
                    BOARD,
                    effect_key(),
                    player.clamp(Vec2::ONE, Vec2::splat(7.0)),
                    &format!("+{}", grouped_digits(bonus)),
                    0.6,
                );
                Gear::parallel([
                    Gear::cue(Sound::Clear),
                    Gear::pulse(1.0),
                    confetti,
                    points,
                    effects::hop(PLAYER),
                ])
            }
            Event::Respawned => Gear::cue(Sound::Deal).and(entrance(game)),
            Event::Over => Gear::cue(Sound::Over),
            _ => Gear::NONE,
        }))
    }

    fn refuse(&mut self, _: Action, _: Refusal, _: &Maze) -> Gear {
        Gear::NONE
    }

    fn describe(&self, game: &Maze, sight: &Sight) -> Vec<Node> {
        let dot = |cell| {
            Node::figure(Key::new("dot").at(LARGEST.index(cell)), cast::DOT.clone())
                .at(centre_of(cell))
        };
        let is_caught =
            game.phase() == Phase::Over || matches!(game.interlude(), Some((Interlude::Caught, _)));
        let mut nodes: Vec<Node> =
            walls::corridors(game, sight.between_ticks).map(|coat| coat.order(-2)).collect();
        nodes.extend(walls::preview(game));
        nodes.push(Node::group(Key::new("dots")).order(2).children(game.dots().map(dot)));
        nodes.push(cast::player(game.player(), game.remembered_turn(), is_caught, sight));
        nodes.extend(
            game.enemies()
                .iter()
                .enumerate()
                .map(|(index, enemy)| cast::enemy(index, enemy, sight)),
        );
        nodes
    }

    fn hud(&self, game: &Maze, words: &Words) -> Hud {
        let until_shift = game.ticks_until_shift();
        let readouts = vec![
            Readout::score(words.get("hud-score"), game.score()),
            Readout::text(words.get("hud-lives"), game.lives())
                .meter(game.lives(), LIVES)
                .alarming(game.lives() <= 1),
            Readout::text(words.get("hud-next-shift"), hud::countdown(until_shift))
                .meter(until_shift.next_multiple_of(TICKS_PER_TENTH), SHIFT_PERIOD),
        ];
        // A catch is left in view for a moment before the banner covers it.
        let banner = game.interlude().and_then(|(interlude, left)| match interlude {
            Interlude::Cleared => {
                Some((words.get("stage-cleared"), words.count("stage-next", game.stage() + 1)))
            }
            Interlude::Caught => (left <= 66)
                .then(|| (words.get("maze-caught"), words.count("maze-lives-left", game.lives()))),
        });
        Hud {
            banner,
            ..Hud::new(words.count("stage", game.stage()), readouts, words.get("maze-tip"))
        }
    }

    fn summary(&self, game: &Maze, words: &Words) -> Summary {
        let figures = vec![
            (words.get("hud-score"), grouped_digits(game.score())),
            (words.get("hud-stage"), game.stage().to_string()),
        ];
        Summary { title: words.get("maze-over"), figures, remark: None, stars: None }
    }

    fn pace(&self, _: &Maze) -> Pace {
        Pace::EveryFrame
    }

    fn report(&self, game: &Maze) -> Value {
        let place = |actor: &Actor| {
            [actor.position().row, actor.position().col]
                .map(|part| f64::from(part) / f64::from(CORRIDOR_LENGTH))
        };
        json!({
            "edges": game.corridors().iter().map(|Corridor(a, b)| [a.row, a.col, b.row, b.col]).collect::<Vec<_>>(),
            "dots": game.dots().collect::<Vec<_>>(),
            "player": place(game.player()),
            "enemies": game.enemies().iter().map(place).collect::<Vec<_>>(),
            "lives": game.lives(),
            "stage": game.stage(),
            "score": game.score(),
        })
    }

    fn pieces(&self, game: &Maze) -> Vec<Key> {
        [PLAYER].into_iter().chain((0..game.enemies().len()).map(enemy_key)).collect()
    }

    fn tools(_: &Maze) -> &'static [Tool] {
        &[Tool::Restart]
    }
}

/// The dot flares as it goes. It is over before the next one, so the timeline can rest.
fn crumbs(at: Vec2) -> Gear {
    let key = effect_key();
    let flare = |property, to: f32| Tween::new(key, property, Motion::Swell).to(to);
    let node = Node::figure(key, cast::DOT.clone()).at(at).order(2);
    Gear::effect(
        BOARD,
        node,
        Gear::parallel([flare(Property::Scale, 4.0), flare(Property::Opacity, 0.0)]),
    )
}
