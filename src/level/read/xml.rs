//! XML to a tree, and back.

use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::element::{Budget, Element};
use crate::level::report::Quoted;

/// Reads the root element, or says what is wrong and on which line.
pub fn parse(text: &str, budget: &mut Budget) -> Result<Element, String> {
    budget.check_estimate(text.split('<').map(nodes_in_tag))?;
    let mut reader = quick_xml::Reader::from_str(text);
    let root = read_root(&mut reader, budget).and_then(|root| {
        // The parser takes a last `</map` for `</map>`.
        let is_whole = text.rfind('<') < text.rfind('>');
        is_whole
            .then_some(root)
            .ok_or_else(|| malformed("the file is cut short"))
    });
    root.map_err(|fault| {
        let before = text.bytes().take(reader.buffer_position());
        format!(
            "line {}: {fault}",
            1 + before.filter(|&byte| byte == b'\n').count()
        )
    })
}

/// The element and attributes in `text`, which follows a `<`. Layer data has none.
fn nodes_in_tag(text: &str) -> usize {
    let is_cell = || {
        ["tile gid", "tile/", "tile /"]
            .iter()
            .any(|cell| text.starts_with(cell))
    };
    if !text.starts_with(char::is_alphabetic) || is_cell() {
        return 0;
    }
    let tag = text.bytes().take_while(|&byte| byte != b'>');
    1 + tag.filter(|&byte| byte == b'"').count() / 2
}

fn read_root(
    reader: &mut quick_xml::Reader<&[u8]>,
    budget: &mut Budget,
) -> Result<Element, String> {
    reader.expand_empty_elements(true).trim_text(true);
    let mut open: Vec<Element> = Vec::new();
    loop {
        match (reader.read_event().map_err(malformed)?, open.last_mut()) {
            (Event::Start(tag), Some(parent)) if is_cell(&tag, parent) => {
                append_cell(&tag, parent)?;
                reader.read_to_end(tag.name()).map_err(malformed)?;
            }
            (Event::Start(tag), _) => {
                let element = element(&tag, budget)?;
                budget.element(&element, open.len())?;
                open.push(element);
            }
            (Event::End(_), _) => {
                let closed = open
                    .pop()
                    .ok_or_else(|| malformed("a closing tag comes first"))?;
                let Some(parent) = open.last_mut() else {
                    return only_root(closed, reader);
                };
                add_child(parent, closed);
            }
            (Event::Text(text), Some(parent)) => {
                parent.text += &text.unescape().map_err(malformed)?
            }
            (Event::CData(text), Some(parent)) => parent.text += &String::from_utf8_lossy(&text),
            (Event::Eof, None) => return Err(malformed("the file is cut short")),
            (Event::Eof, Some(parent)) => {
                let name = Quoted(&parent.name);
                return Err(malformed(format!(
                    "the file is cut short, inside element {name}"
                )));
            }
            _ => {}
        }
    }
}

fn malformed(why: impl std::fmt::Display) -> String {
    format!("malformed XML: {why}. Mend it, or save it again from Tiled")
}

/// A second map after the first is more likely a bad merge than something to ignore.
fn only_root(root: Element, reader: &mut quick_xml::Reader<&[u8]>) -> Result<Element, String> {
    loop {
        match reader.read_event().map_err(malformed)? {
            Event::Eof => return Ok(root),
            Event::Start(_) => return Err(malformed("more follows the last closing tag")),
            _ => {}
        }
    }
}

fn add_child(parent: &mut Element, child: Element) {
    // Most elements have one child or none, and a vector's first growth is to four.
    if parent.children.is_empty() {
        parent.children.reserve_exact(1);
    }
    parent.children.push(child);
}

fn element(tag: &BytesStart, budget: &mut Budget) -> Result<Element, String> {
    let mut element = Element::new(utf8(tag.local_name().into_inner())?);
    for attribute in tag.attributes().with_checks(false) {
        budget.attribute(&element)?;
        let attribute = attribute.map_err(malformed)?;
        let key = utf8(attribute.key.into_inner())?;
        if element.get(key).is_some() {
            return Err(malformed(format!(
                "attribute {} is given twice",
                Quoted(key)
            )));
        }
        let value = attribute.unescape_value().map_err(malformed)?;
        element.attributes.push((key.into(), value.into()));
    }
    Ok(element)
}

fn utf8(bytes: &[u8]) -> Result<&str, String> {
    str::from_utf8(bytes).map_err(malformed)
}

fn is_cell(tag: &BytesStart, parent: &Element) -> bool {
    tag.name().as_ref() == b"tile" && (parent.name == "data" || parent.name == "chunk")
}

/// Layer data written as `<tile>` elements becomes CSV, which takes far less memory.
fn append_cell(tag: &BytesStart, data: &mut Element) -> Result<(), String> {
    match tag.try_get_attribute("gid").map_err(malformed)? {
        Some(gid) => data.text += utf8(&gid.value)?,
        None => data.text.push('0'),
    }
    data.text.push(',');
    Ok(())
}

/// Appends `element` to `out` as XML.
pub fn write(element: Element, out: &mut String) {
    open_tag(&element, out);
    // The crate does not expect a closing tag after a reference to a tileset.
    if element.children.is_empty() && element.text.is_empty() {
        return out.push_str("/>");
    }
    out.extend([">", &escape(&element.text)]);
    for child in element.children {
        write(child, out);
    }
    out.extend(["</", &element.name, ">"]);
}

/// The same with each element on a line of its own, as Tiled writes it.
pub fn write_lines(element: Element, depth: usize, out: &mut String) {
    let indent = " ".repeat(depth);
    out.push_str(&indent);
    if element.children.is_empty() || !element.text.trim().is_empty() {
        write(element, out);
        return out.push('\n');
    }
    open_tag(&element, out);
    out.push_str(">\n");
    for child in element.children {
        write_lines(child, depth + 1, out);
    }
    out.extend([&indent, "</", &element.name, ">\n"]);
}

/// All but its closing bracket.
fn open_tag(element: &Element, out: &mut String) {
    out.extend(["<", &element.name]);
    for (key, value) in &element.attributes {
        out.extend([" ", key, "=\"", &escape(value), "\""]);
    }
}
