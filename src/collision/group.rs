//! One thing or many against a group, by any test.

/// What happens to the members of a group that are hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remove {
    /// They stay, and can be hit again.
    Nothing,
    /// They leave the group, like a coin or a spent bullet.
    Hit,
}

// ANCHOR: one_against_group
/// The members of `group` that `one` hits, in order.
///
/// ```
/// use starfall::collision::{Circle, Remove, one_against_group, vec2};
///
/// let player = Circle::new(vec2(0.0, 0.0), 20.0);
/// let mut coins = [10.0, 100.0].map(|x| Circle::new(vec2(x, 0.0), 5.0)).to_vec();
/// let taken = one_against_group(&player, &mut coins, Remove::Hit, Circle::overlaps);
/// assert_eq!((taken.len(), coins.len()), (1, 1));
/// ```
pub fn one_against_group<A, B: Clone>(
    one: &A,
    group: &mut Vec<B>,
    remove: Remove,
    mut hits: impl FnMut(&A, &B) -> bool,
) -> Vec<B> {
    match remove {
        Remove::Hit => group.extract_if(.., |member| hits(one, member)).collect(),
        Remove::Nothing => group
            .iter()
            .filter(|member| hits(one, member))
            .cloned()
            .collect(),
    }
}
// ANCHOR_END: one_against_group

// ANCHOR: group_against_group
/// Each member of `first` that hits anything, with what it hits in `second`.
/// A member of `second` that is removed is hit once only.
///
/// ```
/// use starfall::collision::{Aabb, Remove, group_against_group, vec2};
///
/// let at = |x| Aabb::from_centre(vec2(x, 0.0), vec2(8.0, 8.0));
/// let (mut bullets, mut enemies) = (vec![at(0.0), at(2.0)], vec![at(4.0), at(90.0)]);
/// let hits = group_against_group(&mut bullets, Remove::Hit, &mut enemies, Remove::Hit, Aabb::overlaps);
/// assert_eq!(hits, [(at(0.0), vec![at(4.0)])]);
/// assert_eq!((bullets, enemies), (vec![at(2.0)], vec![at(90.0)]));
/// ```
pub fn group_against_group<A: Clone, B: Clone>(
    first: &mut Vec<A>,
    remove_first: Remove,
    second: &mut Vec<B>,
    remove_second: Remove,
    mut hits: impl FnMut(&A, &B) -> bool,
) -> Vec<(A, Vec<B>)> {
    let mut found = Vec::new();
    first.retain(|member| {
        let struck = one_against_group(member, second, remove_second, &mut hits);
        if struck.is_empty() {
            return true;
        }
        found.push((member.clone(), struck));
        remove_first == Remove::Nothing
    });
    found
}
// ANCHOR_END: group_against_group
