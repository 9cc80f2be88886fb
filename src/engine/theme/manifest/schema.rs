//! A JSON schema for `theme.toml`, with which an editor completes keys and marks mistakes.
//!
//! Its roles, choices and limits are those that the reader uses. The tests beside it give the reader
//! every key and limit of the schema, and look for every key of the reader in the schema.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};
use strum::VariantNames;

use super::{
    BEZIER_HEIGHTS, LONGEST_MOTION_MS, LONGEST_NAME, WEIGHTS,
    art::{LONGEST_FILE_NAME, LONGEST_LABEL, MOST_FPS, MOST_FRAMES, MOST_PIXELS},
    card::LONGEST_CREDIT,
    music::{BEATS_BEFORE_TURNS, BEATS_BETWEEN_TURNS, MOST_LAYERS, RESTS, TEMPOS},
    params::{MOST_PARAMS, PARAM_RANGE, ParamKind},
    passes::SHORT_SIDES,
    words::LONGEST_WORD,
};
use crate::engine::{
    scene::{Ease, Motion, Role, RoleSet, Roles, Weight},
    theme::{CHANNELS, Facing, Filter, Fit, Measure, Shader, Wrap, variants},
};

pub fn schema(roles: &RoleSet) -> Value {
    let name = || text(1..=LONGEST_NAME);
    let about = ["id", "release", "author", "license"].map(|key| (key, text(0..=LONGEST_CREDIT)));
    let measures = variants::<Measure>().map(|(it, name)| (name, number(0.0..=it.most())));
    let motions = variants::<Motion>().map(|(_, name)| (name, defined("motion")));
    let weights = variants::<Weight>().map(|(_, name)| (name, number(WEIGHTS)));
    let families = [
        ("family", noted("An installed font. A file in fonts/ wins over it.", name())),
        (
            "heading",
            noted("A file in fonts/, or an installed font, for titles and large numbers.", name()),
        ),
    ];
    let words = roles.words.iter().map(|word| (word.name(), translated(LONGEST_WORD)));
    let texture = table([("filter", choice::<Filter>()), ("wrap", choice::<Wrap>())]);
    let pieces = table(roles.music.iter().map(|music| (music.name(), defined("music"))));
    let general = [
        ("name", noted("The name that players see.", name())),
        ("extends", noted("The pack that gives whatever this one leaves out.", name())),
        ("version", noted("It is ignored, since every pack can use everything.", json!({}))),
        (
            "shade-added-sprites",
            noted(
                "With false, this pack's material and light stay off the sprites of packs that extend it.",
                switch(),
            ),
        ),
        (
            "about",
            noted(
                "The credits. Installing a pack replaces the one with the same id.",
                table(about),
            ),
        ),
        (
            "params",
            noted(
                "What the player can set on the pack's card. Shaders read params.NAME.",
                params(),
            ),
        ),
        ("colors", defined("colors")),
        (
            "shape",
            noted("Corners, in cells on the board and in points on panels.", table(measures)),
        ),
        ("motion", noted("How long each kind of movement takes, and its easing.", table(motions))),
        ("font", noted("The fonts, and their weights.", table(weights.chain(families)))),
        (
            "words",
            noted("What the pieces are called, as in the middle of a sentence.", table(words)),
        ),
        (
            "textures",
            noted("How each file in textures/ is sampled.", named_freely(table([]), texture)),
        ),
        ("ground", defined("ground")),
        ("sprites", noted("How each file in sprites/ is cut and shown.", sprites(roles))),
        ("channels", defined("channels")),
        ("buffers", noted("Buffers that are smaller than the window.", buffers())),
        ("music", noted("The layers that play in step with each sounds/music-NAME.", pieces)),
    ];
    let games = roles.games.iter().map(|(name, own)| (*name, game(own)));
    let mut schema = table(general.into_iter().chain(games));
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "A Karakuri theme pack's theme.toml".into();
    let colors = table(roles.paints.iter().map(|paint| (paint.name(), defined("color"))));
    schema["definitions"] = json!({
        "color": {
            "type": "string",
            "pattern": "^#?([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$",
            "examples": ["#f80", "#ff8800", "#ff880080"],
        },
        "colors": noted("Colours, as #RGB, #RRGGBB or #RRGGBBAA.", colors),
        "channels": noted("What each pass reads as iChannel0 to iChannel3.", channels()),
        "ground": ground(),
        "motion": motion(),
        "music": music(),
        "sprite": sprite(),
    });
    schema
}

fn game(roles: &Roles) -> Value {
    let piece = table([("sprite", file_name()), ("label", text(0..=LONGEST_LABEL))]);
    let pieces = table(roles.pieces.iter().map(|role| (role.name(), piece.clone())));
    let own = [
        roles
            .has_picture
            .then(|| ("picture", noted("A texture to cut across the tiles.", file_name()))),
        (!roles.pieces.is_empty())
            .then(|| ("pieces", noted("Each piece's own sprite and lettering.", pieces))),
    ];
    let shared = [
        ("colors", defined("colors")),
        ("ground", defined("ground")),
        ("channels", defined("channels")),
    ];
    noted("What differs in this game.", table(own.into_iter().flatten().chain(shared)))
}

fn ground() -> Value {
    table([
        ("image", noted("A file in textures/, in place of the background shader.", file_name())),
        ("fit", choice::<Fit>()),
        ("dim", noted("How much to darken the ground.", number(0.0..=1.0))),
        ("plates", noted("Whether text on the ground gets a plate behind it.", switch())),
    ])
}

fn channels() -> Value {
    let source = noted("A buffer, \"music\" or a texture's name.", text(0..=LONGEST_FILE_NAME));
    let sampled = table([
        ("source", source.clone()),
        ("filter", choice::<Filter>()),
        ("wrap", choice::<Wrap>()),
    ]);
    let list =
        json!({ "type": "array", "items": { "anyOf": [source, sampled] }, "maxItems": CHANNELS });
    let passes = variants::<Shader>().filter(|(kind, _)| kind.has_channels());
    table(passes.map(|(_, name)| (name, list.clone())))
}

fn buffers() -> Value {
    let side = noted("The most texels along the buffer's shorter side.", whole(SHORT_SIDES));
    let buffers = variants::<Shader>().filter(|(kind, _)| kind.is_buffer());
    table(buffers.map(|(_, name)| (name, table([("short-side", side.clone())]))))
}

fn music() -> Value {
    let layer = table([
        ("from", noted("The intensity of play at which the layer joins.", number(0.0..=1.0))),
        (
            "every",
            noted(
                "The beats from one phrase to the next. Without it, the layer is a loop.",
                number(BEATS_BETWEEN_TURNS),
            ),
        ),
        ("after", noted("The beats before the first phrase.", number(BEATS_BEFORE_TURNS))),
        ("rests", noted("The share of turns in which no phrase is played.", number(RESTS))),
    ]);
    let mut layers = named_freely(table([]), layer);
    layers["maxProperties"] = MOST_LAYERS.into();
    table([
        ("tempo", noted("The number of beats in a minute.", number(TEMPOS))),
        (
            "layers",
            noted("Each has the file music-NAME-LAYER, or phrases numbered from -1.", layers),
        ),
    ])
}

fn motion() -> Value {
    let handles = [0.0..=1.0, BEZIER_HEIGHTS, 0.0..=1.0, BEZIER_HEIGHTS].map(number);
    let curve = json!({ "type": "array", "items": handles, "minItems": 4, "maxItems": 4 });
    let css = json!({
        "type": "string",
        "pattern": "^cubic-bezier\\(.*\\)$",
        "examples": ["cubic-bezier(0.2, 0, 0, 1)"],
    });
    let ease = json!({ "anyOf": [choice::<Ease>(), curve, css] });
    table([
        ("ms", number(0.0..=LONGEST_MOTION_MS)),
        ("ease", noted("An easing's name, or a cubic Bézier curve as [x1, y1, x2, y2].", ease)),
    ])
}

fn sprites(roles: &RoleSet) -> Value {
    let of_games = roles.games.iter().flat_map(|(_, game)| game.pieces).map(|piece| piece.name());
    let names = roles.art.iter().map(|art| art.name()).chain(of_games);
    let by_game =
        roles.games.iter().map(|&(game, _)| (game, named_freely(table([]), defined("sprite"))));
    let keys = names.map(|name| (name, defined("sprite"))).chain(by_game);
    named_freely(table(keys.chain([("filter", choice::<Filter>())])), defined("sprite"))
}

fn sprite() -> Value {
    let pixels = |count: usize| json!({ "type": "array", "items": whole(0..=MOST_PIXELS), "minItems": count, "maxItems": count });
    let rows = json!({ "type": "array", "items": choice::<Facing>(), "uniqueItems": true });
    table([
        ("frames", noted("How many frames lie side by side.", whole(1..=MOST_FRAMES))),
        ("fps", number(0.0..=MOST_FPS)),
        ("rows", noted("The way that each row faces, from the top.", rows)),
        ("turn", noted("Whether the game may rotate the sprite.", switch())),
        ("eyes", noted("Whether the game draws eyes on the sprite.", switch())),
        (
            "slice",
            noted("The borders that do not stretch: top, right, bottom and left.", pixels(4)),
        ),
        ("hotspot", noted("The pixel of `pointer` that points: across, then down.", pixels(2))),
        ("filter", choice::<Filter>()),
    ])
}

fn params() -> Value {
    let default = json!({ "anyOf": [number(PARAM_RANGE), switch(), defined("color")] });
    let mut param = table([
        ("label", translated(LONGEST_NAME)),
        ("type", noted("It may be left out unless it is \"whole\".", choice::<ParamKind>())),
        ("default", default),
        ("min", number(PARAM_RANGE)),
        ("max", number(PARAM_RANGE)),
    ]);
    // The keys depend on one another, so they are shown together.
    param["examples"] = json!([
        { "label": "Waves", "default": 0.5, "min": 0, "max": 1 },
        { "label": { "en": "Fish", "ja": "魚" }, "type": "whole", "default": 3, "min": 0, "max": 9 },
        { "label": "Rain", "default": true },
        { "label": "Water", "default": "#2080c0" },
    ]);
    let mut params = named_freely(table([]), param);
    params["maxProperties"] = MOST_PARAMS.into();
    params
}

fn translated(longest: usize) -> Value {
    let by_language = json!({
        "type": "object",
        "patternProperties": { "^[a-z]{2,3}(-.*)?$": text(1..=longest) },
        "additionalProperties": false,
        "minProperties": 1,
        "examples": [{ "en": "crystals", "ja": "水晶" }],
    });
    json!({ "anyOf": [text(1..=longest), by_language] })
}

fn table<'a>(keys: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let keys = Map::from_iter(keys.into_iter().map(|(key, schema)| (key.to_owned(), schema)));
    json!({ "type": "object", "properties": keys, "additionalProperties": false })
}

/// Lets a table also have keys of the author's choosing, each of which holds an `entry`.
fn named_freely(mut table: Value, entry: Value) -> Value {
    table["additionalProperties"] = entry;
    table
}

fn noted(description: &str, mut schema: Value) -> Value {
    schema["description"] = description.into();
    schema
}

fn defined(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn choice<C: VariantNames>() -> Value {
    json!({ "type": "string", "enum": C::VARIANTS })
}

fn switch() -> Value {
    json!({ "type": "boolean" })
}

fn number(range: RangeInclusive<f64>) -> Value {
    json!({ "type": "number", "minimum": range.start(), "maximum": range.end() })
}

fn whole(range: RangeInclusive<u32>) -> Value {
    json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
}

fn text(length: RangeInclusive<usize>) -> Value {
    json!({ "type": "string", "minLength": length.start(), "maxLength": length.end() })
}

fn file_name() -> Value {
    text(1..=LONGEST_FILE_NAME)
}
