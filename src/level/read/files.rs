//! Opens the files of one map, and remembers which they were.

use std::borrow::Cow;
use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

use super::element::{Budget, Element};
use super::{json, json_layout, xml};
use crate::level::report::{Fault, Place, Quoted, Report};
use crate::level::{FileList, Source, limits};

/// A source, and how much has been taken from it.
pub struct Files<'a> {
    pub(super) source: &'a Source,
    bytes: u64,
    pub(super) budget: Budget,
    known: HashSet<PathBuf>,
    sought: FileList,
}

impl<'a> Files<'a> {
    /// `sought` is what has been read already, to find the source.
    pub fn new(source: &'a Source, sought: FileList) -> Self {
        Self {
            source,
            bytes: 0,
            budget: Budget::default(),
            known: sought.iter().cloned().collect(),
            sought,
        }
    }

    /// The same source, with nothing taken from it yet.
    pub fn fresh(&self) -> Self {
        Self::new(self.source, FileList::default())
    }

    /// One property of another map, without loading that map.
    pub fn map_property(&mut self, map: &Path, name: &str) -> Option<String> {
        let lists = (self.tree(map, "map", &Place::file(map)).ok()?).take_children("properties");
        let mut all = lists.iter().flat_map(|list| &list.children);
        let property = all.find(|it| it.text_of("name").trim().eq_ignore_ascii_case(name))?;
        Some(property.text_of("value").trim().to_owned()).filter(|value| !value.is_empty())
    }

    /// Every file that was read or looked for, in that order.
    pub fn into_paths(self) -> FileList {
        self.sought
    }

    /// The path of the file that `referrer` calls `reference`.
    pub fn resolve(&self, referrer: &Path, reference: &str, report: &mut Report) -> PathBuf {
        let path = self.source.resolve(referrer, reference);
        let Some(respelt) = self.source.respell(&path) else {
            return path;
        };
        // Two ways to store one accent look the same, so there would be nothing to rename.
        let letters = |path: &Path| String::from_iter(path.to_string_lossy().nfd());
        if letters(&path) != letters(&respelt) {
            let (reference, found) = (Quoted(reference), respelt.display());
            report.warn(
                &Place::file(referrer),
                format_args!(
                    "{reference} differs in letter case from {found}. Rename one to match"
                ),
            );
        }
        respelt
    }

    /// Among dropped files, which match by name alone: the path that was really asked for.
    pub fn loose_path(&self, referrer: &Path, reference: &str) -> Option<PathBuf> {
        self.source.loose_path(referrer, reference)
    }

    pub fn is_pack(&self) -> bool {
        matches!(self.source, Source::Pack(_))
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.source.exists(path)
    }

    /// Notes a file to be watched, before it is read.
    pub fn note(&mut self, path: &Path) {
        if self.known.insert(path.to_owned()) {
            self.sought.add(self.source, path);
        }
    }

    /// The contents of the `kind` of file that `place` asks for, unless it is over `limit` bytes.
    pub fn bytes(
        &mut self,
        path: &Path,
        kind: &str,
        place: &Place,
        limit: u64,
    ) -> Result<Vec<u8>, Fault> {
        self.note(path);
        let shown = path.display();
        let bytes = self
            .source
            .read(path, limit.min(limits::BYTES - self.bytes))
            .map_err(|error| {
                let cure = match self.source {
                    #[cfg(any(test, target_arch = "wasm32"))]
                    Source::Memory(_) => "Add that file to the others",
                    Source::Pack(_) => "Make the pack again with `starfall pack`",
                    _ => "Put the file there, or correct the path",
                };
                match error.kind() {
                    ErrorKind::NotFound => {
                        place.fault(format!("{kind} not found at {shown}. {cure}"))
                    }
                    ErrorKind::FileTooLarge => {
                        place.past_limit(&format!("MB of files, at {shown}"), limit >> 20)
                    }
                    _ => place.fault(format!("cannot read the {kind} at {shown}: {error}")),
                }
            })?;
        self.bytes += bytes.len() as u64;
        Ok(bytes)
    }

    /// Those contents as text.
    pub fn text(
        &mut self,
        path: &Path,
        kind: &str,
        place: &Place,
        limit: u64,
    ) -> Result<String, Fault> {
        let bytes = self.bytes(path, kind, place, limit)?;
        (decode(&bytes).map(Cow::into_owned)).map_err(|why| Place::file(path).fault(why))
    }

    /// The tree of a `map`, `tileset` or `template`, saved as XML or as JSON.
    pub(super) fn tree(
        &mut self,
        path: &Path,
        kind: &str,
        place: &Place,
    ) -> Result<Element, Fault> {
        let bytes = self.bytes(path, kind, place, limits::BYTES)?;
        let file = Place::file(path);
        let root = parse(&bytes, &mut self.budget).map_err(|why| file.fault(why))?;
        if root.name != kind {
            let found = Quoted(&root.name);
            return Err(file.fault(format!(
                "holds a {found}, not a {kind}. Choose a Tiled {kind}"
            )));
        }
        Ok(root)
    }
}

fn parse(bytes: &[u8], budget: &mut Budget) -> Result<Element, String> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(
            "it is a zip file. For a pack, end its name in .zip, and keep it out of other packs"
                .into(),
        );
    }
    let text = decode(bytes)?;
    parse_text(&text, budget).map_err(|why| merge_conflict(&text).unwrap_or(why))
}

/// A likely cause of a malformed file, which the parser's own words would hide.
fn merge_conflict(text: &str) -> Option<String> {
    let line = 2 + text[..text.find("\n<<<<<<< ")?].matches('\n').count();
    Some(format!(
        "line {line}: malformed, with an unresolved merge conflict. Keep one side of it"
    ))
}

fn parse_text(text: &str, budget: &mut Budget) -> Result<Element, String> {
    match text.trim_start().chars().next() {
        None => Err("the file is empty. Save it again from Tiled".into()),
        Some('{') => {
            let mut root = json::parse(text, budget)?;
            if let Some(kind) = root.get("starfall") {
                let cure = match kind {
                    "replay" => "Show it with `starfall replay FILE`",
                    _ => "Choose a .tmx or .tmj file, or a pack",
                };
                return Err(format!(
                    "it is a Starfall {} file, not a map. {cure}",
                    Quoted(kind)
                ));
            }
            root.name = json::kind(&root);
            // The tiled crate would take this for the class.
            root.take("type");
            json_layout::as_xml(&mut root);
            Ok(root)
        }
        Some('<') => xml::parse(text, budget),
        Some(_) => Err(
            "not a Tiled file: it starts as neither XML nor JSON. Use one saved by Tiled".into(),
        ),
    }
}

/// Text in the encoding that its byte-order mark or XML declaration gives, or else UTF-8.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let encoding = match bytes {
        [b'<', 0, ..] => UTF_16LE,
        [0, b'<', ..] => UTF_16BE,
        _ => declared_encoding(bytes).unwrap_or(UTF_8),
    };
    match encoding.decode(bytes) {
        (text, _, false) => Ok(text),
        (text, used, true) => {
            let line = text
                .split('\u{fffd}')
                .next()
                .unwrap_or_default()
                .split('\n')
                .count();
            let name = used.name();
            Err(format!(
                "line {line}: not {name} text. Use a Tiled file, saved as UTF-8"
            ))
        }
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut reader = quick_xml::Reader::from_reader(&bytes[..bytes.len().min(200)]);
    let Ok(quick_xml::events::Event::Decl(declaration)) = reader.read_event() else {
        return None;
    };
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    Encoding::for_label(&declaration.encoding()?.ok()?).map(Encoding::output_encoding)
}
