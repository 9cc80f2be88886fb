//! Takes the metadata out of an SVG, and out of the pictures that it embeds.

use std::{io::Write, ops::Range, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use data_url::DataUrl;
use flate2::{Compression, write::GzEncoder};
use resvg::usvg::roxmltree::{Attribute, Document, ParsingOptions};

use super::{GZIP_SIGNATURE, TRIAL_STACK, unzipped};
use crate::engine::theme::{Asset, picture::metadata::bare_raster};

/// How many SVGs may lie one inside another.
const DEEPEST: usize = 4;
/// Inkscape's own attributes, among which are the paths of files on the author's computer.
const EDITOR_NAMESPACES: [&str; 2] = [
    "http://www.inkscape.org/namespaces/inkscape",
    "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd",
];

/// `depth` is the number of SVGs that this one lies inside. A gzipped file stays gzipped.
pub fn without_metadata(file: &Asset, depth: usize) -> Result<Vec<u8>, String> {
    if depth >= DEEPEST {
        return Err(format!("it embeds SVGs more than {DEEPEST} deep"));
    }
    let text = unzipped(file).and_then(|it| it.text()).map_err(|problem| problem.cause)?;
    // The parser follows nested elements on its stack.
    let bare = thread::scope(|scope| {
        let reader = thread::Builder::new().stack_size(TRIAL_STACK);
        let reader = reader.spawn_scoped(scope, || bare_text(&text, depth));
        reader.map_err(|error| error.to_string())?.join().map_err(|_| "it cannot be read")?
    })?;
    if !file.as_ref().starts_with(GZIP_SIGNATURE) {
        return Ok(bare.into_bytes());
    }
    let mut zipper = GzEncoder::new(Vec::new(), Compression::default());
    zipper.write_all(bare.as_bytes()).and_then(|()| zipper.finish()).map_err(|it| it.to_string())
}

fn bare_text(text: &str, depth: usize) -> Result<String, String> {
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|it| it.to_string())?;
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for node in document.descendants() {
        if node.tag_name().name() == "metadata" {
            edits.push((node.range(), String::new()));
        }
        for attribute in node.attributes() {
            if attribute.namespace().is_some_and(|it| EDITOR_NAMESPACES.contains(&it)) {
                edits.push((attribute.range(), String::new()));
            } else if let Some(url) = bare_picture(&attribute, text, depth)? {
                edits.push((attribute.range_value(), url));
            }
        }
    }
    edits.sort_by_key(|(range, _)| range.start);
    let (mut bare, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        // What lay inside an element that has been taken out needs no edit.
        if range.start >= done {
            bare.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    Ok(bare + &text[done..])
}

/// Returns a new `data:` URL if the attribute embeds a picture that has metadata.
fn bare_picture(attribute: &Attribute, text: &str, depth: usize) -> Result<Option<String>, String> {
    let Ok(url) = DataUrl::process(attribute.value()) else { return Ok(None) };
    let (bytes, _) = url.decode_to_vec().map_err(|_| "a picture in it is not valid base64")?;
    let is_svg = url.mime_type().subtype == "svg+xml" || bytes.trim_ascii().starts_with(b"<");
    let bare = match is_svg {
        true => without_metadata(&Asset::loaded("", bytes.clone()), depth + 1)?,
        false => bare_raster(&bytes)?,
    };
    if bare == bytes {
        return Ok(None);
    }
    // The entity's own definition would still hold the picture as it was.
    let written = &text[attribute.range_value()];
    if written.split('&').skip(1).any(|it| it.starts_with(char::is_alphabetic)) && !is_svg {
        return Err("a picture in it is given by an XML entity".into());
    }
    let (kind, format) = (&url.mime_type().type_, &url.mime_type().subtype);
    Ok(Some(format!("data:{kind}/{format};base64,{}", BASE64_STANDARD.encode(bare))))
}
