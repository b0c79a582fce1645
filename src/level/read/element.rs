//! A file as a tree that can be checked and mended, whether it was XML or JSON.

use std::str::FromStr;

use smol_str::{SmolStr, ToSmolStr};

use crate::level::limits;

/// An XML element.
#[derive(Debug, Clone, Default)]
pub struct Element {
    pub name: SmolStr,
    pub attributes: Vec<(SmolStr, SmolStr)>,
    pub children: Vec<Element>,
    pub text: String,
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn with(mut self, key: &str, value: impl ToSmolStr) -> Self {
        self.set(key, value);
        self
    }

    pub fn around(self, children: Vec<Element>) -> Self {
        Self { children, ..self }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes
            .iter()
            .find(|(name, _)| name == key)
            .map(|(_, value)| value.as_str())
    }

    /// An attribute, or the empty string.
    pub fn text_of(&self, key: &str) -> &str {
        self.get(key).unwrap_or_default()
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.parse().ok()
    }

    pub fn set(&mut self, key: &str, value: impl ToSmolStr) {
        self.take(key);
        self.attributes.push((key.into(), value.to_smolstr()));
    }

    pub fn set_default(&mut self, key: &str, value: impl ToSmolStr) {
        if self.get(key).is_none() {
            self.set(key, value);
        }
    }

    pub fn take(&mut self, key: &str) -> Option<SmolStr> {
        let index = self.attributes.iter().position(|(name, _)| name == key)?;
        Some(self.attributes.remove(index).1)
    }

    /// Removes all the children called `name`, and returns them.
    pub fn take_children(&mut self, name: &str) -> Vec<Element> {
        self.children
            .extract_if(.., |child| child.name == name)
            .collect()
    }

    /// Removes all the children called `name`, and returns the last.
    pub fn take_child(&mut self, name: &str) -> Option<Element> {
        self.take_children(name).pop()
    }

    /// How many elements, this one or below it, pass `test`.
    pub fn count(&self, test: &impl Fn(&Element) -> bool) -> usize {
        usize::from(test(self))
            + self
                .children
                .iter()
                .map(|child| child.count(test))
                .sum::<usize>()
    }

    /// How many elements called `name` are nested inside one another, below this one.
    pub fn depth_of(&self, name: &str) -> usize {
        let nested = self.children.iter().filter(|child| child.name == name);
        (nested.map(|child| 1 + child.depth_of(name)).max()).unwrap_or(0)
    }

    /// What a copy would cost, in nodes. A long value, such as a polygon's points, costs more.
    pub fn weight(&self) -> usize {
        let attributes = self
            .attributes
            .iter()
            .map(|(_, value)| 1 + value.len() / 16);
        1 + self.text.len() / 16
            + attributes
                .chain(self.children.iter().map(Self::weight))
                .sum::<usize>()
    }
}

/// Counts the nodes of all the trees of one map, so that a small file cannot fill the memory.
#[derive(Default)]
pub struct Budget {
    nodes: usize,
    objects: usize,
}

impl Budget {
    pub fn spend(&mut self, nodes: usize) -> Result<(), String> {
        self.nodes += nodes;
        within(self.nodes, limits::NODES, "elements and attributes")
    }

    /// Refuses a file by a quick count of its `nodes`, before the time is spent on its tree.
    pub fn check_estimate(&self, mut nodes: impl Iterator<Item = usize>) -> Result<(), String> {
        let mut trial = Self { ..*self };
        nodes.try_for_each(|nodes| trial.spend(nodes))
    }

    /// Counts one more element, `depth` below the root.
    pub fn element(&mut self, element: &Element, depth: usize) -> Result<(), String> {
        if depth > limits::NESTING {
            let limit = limits::GROUP_DEPTH;
            return Err(format!(
                "nested too deep: the limit is {limit} groups inside one another"
            ));
        }
        self.objects += usize::from(element.name == "object");
        within(self.objects, limits::OBJECTS, "objects")?;
        self.spend(1)
    }

    /// Counts one more attribute on `element`.
    pub fn attribute(&mut self, element: &Element) -> Result<(), String> {
        within(
            element.attributes.len() + 1,
            limits::ATTRIBUTES,
            "attributes on one element",
        )?;
        self.spend(1)
    }
}

fn within(count: usize, limit: usize, what: &str) -> Result<(), String> {
    if count > limit {
        return Err(format!("too large: past the limit of {limit} {what}"));
    }
    Ok(())
}
