//! Holds the schema for editors and the manifest's reader to each other.

use serde_json::{Value, json};

use super::*;

/// Values that a part of the schema allows, and values just outside it.
#[derive(Default)]
struct Samples {
    allowed: Vec<Value>,
    refused: Vec<Value>,
}

fn samples(schema: &Value, root: &Value) -> Samples {
    if let Some(path) = schema["$ref"].as_str() {
        return samples(root.pointer(&path[1..]).unwrap(), root);
    }
    let mut found = Samples::default();
    let mut add = |part: Samples, wrap: &dyn Fn(Value) -> Value| {
        found.allowed.extend(part.allowed.into_iter().map(wrap));
        found.refused.extend(part.refused.into_iter().map(wrap));
    };
    let of = |allowed: Vec<Value>, refused: Vec<Value>| Samples { allowed, refused };
    let count = |key: &str| schema[key].as_u64().map(|it| it as usize);
    match schema["type"].as_str() {
        None if schema["anyOf"].is_null() => {
            add(of(vec![json!(1), json!("any")], vec![]), &|it| it)
        }
        None => schema["anyOf"]
            .as_array()
            .unwrap()
            .iter()
            .for_each(|it| add(samples(it, root), &|it| it)),
        Some("boolean") => add(of(vec![json!(true), json!(false)], vec![json!([])]), &|it| it),
        Some(kind @ ("number" | "integer")) => {
            let [least, most] = ["minimum", "maximum"].map(|key| schema[key].as_f64().unwrap());
            let mut refused = vec![json!(least - 1.0), json!(most + 1.0)];
            refused.extend((kind == "integer").then(|| json!(least + 0.5)));
            add(of(vec![json!(least), json!(most)], refused), &|it| it);
        }
        Some("string") => match count("minLength").zip(count("maxLength")) {
            Some((least, most)) => {
                let text = |length: usize| json!("x".repeat(length));
                let refused = least.checked_sub(1).into_iter().chain([most + 1]).map(text);
                add(of(vec![text(least), text(most)], refused.collect()), &|it| it);
            }
            None => add(
                of(schema["enum"].as_array().cloned().unwrap_or_default(), vec![json!("zzz")]),
                &|it| it,
            ),
        },
        Some("array") => {
            let length = count("minItems").unwrap_or(1);
            let item =
                |index| samples(schema["items"].get(index).unwrap_or(&schema["items"]), root);
            let plain = Vec::from_iter((0..length).map(|index| item(index).allowed.remove(0)));
            for index in 0..length {
                add(item(index), &|it| {
                    json!([&plain[..index], &[it], &plain[index + 1..]].concat())
                });
            }
            let too_many = count("maxItems").map(|most| json!(vec![&plain[0]; most + 1]));
            add(of(vec![], too_many.into_iter().collect()), &|it| it);
        }
        Some(_) => {
            for (key, property) in schema["properties"].as_object().into_iter().flatten() {
                add(samples(property, root), &|it| json!({ key: it }));
            }
            match &schema["additionalProperties"] {
                Value::Bool(false) => {
                    add(of(vec![json!({})], vec![json!({ "zzzzzz": 1 })]), &|it| it)
                }
                entry => add(samples(entry, root), &|it| json!({ "own": it })),
            }
        }
    }
    if let Some(examples) = schema["examples"].as_array() {
        for key in schema["properties"].as_object().into_iter().flat_map(|it| it.keys()) {
            assert!(examples.iter().any(|it| it.get(key).is_some()), "no example has `{key}`");
        }
        found.allowed.clone_from(examples);
    }
    found
}

#[test]
fn the_reader_accepts_what_the_schema_allows_and_refuses_what_lies_just_outside() {
    let roles = GAMES.roles();
    let schema = manifest::schema(&roles);
    let Samples { allowed, refused } = samples(&schema, &schema);
    assert!(allowed.len() > 1000 && refused.len() > 1000);
    let expected = allowed.iter().map(|it| (it, true)).chain(refused.iter().map(|it| (it, false)));
    let disagreement = |(sample, is_allowed): (&Value, bool)| {
        let (text, mut problems) = (toml::to_string(sample).unwrap(), Vec::new());
        manifest::Manifest::read(&Asset::loaded("theme.toml", text.into()), &roles, &mut problems);
        (problems.is_empty() != is_allowed).then(|| format!("{sample}: {problems:?}"))
    };
    let found = Vec::from_iter(expected.filter_map(disagreement).take(12));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_key_that_the_reader_matches_is_in_the_schema() {
    // The reader forgives these spellings, but an editor should suggest only one of each.
    const OTHER_SPELLINGS: [&str; 2] = ["colours", "licence"];
    let (schema, mut count) = (manifest::schema(&GAMES.roles()).to_string(), 0);
    for file in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/theme/manifest")).unwrap()
    {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        let arms = source.lines().filter_map(|line| Some(line.trim().split_once("=>")?.0));
        let arms = arms.filter(|pattern| pattern.starts_with('"'));
        let compared = source.split("key == ").skip(1).filter(|rest| rest.starts_with('"'));
        let compared = compared.filter_map(|rest| rest.split('"').nth(1));
        let keys = arms.flat_map(|pattern| pattern.split('"').skip(1).step_by(2)).chain(compared);
        for key in keys.filter(|key| !key.is_empty() && !OTHER_SPELLINGS.contains(key)) {
            assert!(schema.contains(&format!("\"{key}\":")), "the schema lacks `{key}`");
            count += 1;
        }
    }
    assert!(count > 30, "only {count} keys were found");
}
