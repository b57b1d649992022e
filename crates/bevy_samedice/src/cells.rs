//! Where the streams lie, so that systems can share one resource and each still move its own.
//!
//! Bevy rolls back and saves whole resources, and grants access to whole resources. So that one
//! resource can hold every stream, a system only reads it, and copies its stream out of a cell of
//! atomics and back. The schedule keeps two users of a cell apart and orders their memory, which
//! is why `Relaxed` is enough.

use std::borrow::Cow;
use std::iter;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use samedice::{Seed, Stream};

/// One stream's state and position.
#[derive(Debug, Default)]
pub(crate) struct Cell {
    state: [AtomicU64; 4],
    position: AtomicU64,
}

impl Cell {
    fn new(stream: &Stream) -> Self {
        let cell = Self::default();
        cell.set(stream);
        cell
    }

    #[inline]
    pub(crate) fn get(&self) -> Stream {
        let state = self.state.each_ref().map(|word| word.load(Relaxed));
        let stream = Stream::from_state(state).expect("a stream had this state");
        stream.with_position(self.position.load(Relaxed))
    }

    #[inline]
    pub(crate) fn set(&self, stream: &Stream) {
        for (word, value) in self.state.iter().zip(stream.state()) {
            word.store(value, Relaxed);
        }
        self.position.store(stream.position(), Relaxed);
    }
}

impl Clone for Cell {
    fn clone(&self) -> Self {
        Self::new(&self.get())
    }
}

/// A hash of a stream's name, wide enough to stand for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Key(u128);

impl Key {
    pub(crate) const fn of(name: &str) -> Self {
        Self(u128::from_le_bytes(Seed::from_text(name).to_bytes()))
    }
}

/// Cells by name, in a tree that branches on two bits of the key at each level.
///
/// It grows through a shared reference, since a load or a rollback may put in its place a tree
/// that lacks the stream of a system.
#[derive(Clone, Default)]
pub(crate) struct Cells(OnceLock<Box<Node>>);

#[derive(Clone)]
struct Node {
    key: Key,
    name: Cow<'static, str>,
    cell: Cell,
    children: [Cells; 4],
}

impl Cells {
    /// The cell of this key. If there is none yet, `make` gives its name and its stream.
    #[inline]
    pub(crate) fn get_or_make(
        &self,
        key: Key,
        make: impl Fn() -> (Cow<'static, str>, Stream),
    ) -> &Cell {
        let (mut tree, mut path) = (self, key.0);
        loop {
            let node = tree.0.get_or_init(|| {
                let (name, stream) = make();
                Box::new(Node { key, name, cell: Cell::new(&stream), children: Default::default() })
            });
            if node.key == key {
                return &node.cell;
            }
            (tree, path) = (&node.children[path as usize % 4], path >> 2);
        }
    }

    /// Every stream with its name, in an order that depends on which was used first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, Stream)> {
        let mut unvisited = Vec::from_iter(self.0.get());
        iter::from_fn(move || {
            let node = unvisited.pop()?;
            unvisited.extend(node.children.iter().filter_map(|child| child.0.get()));
            Some((&*node.name, node.cell.get()))
        })
    }
}
