//! How the schedule learns which systems share a stream.

use std::any::{TypeId, type_name};
use std::collections::BTreeMap;
use std::marker::PhantomData;

use bevy_ecs::prelude::*;
use samedice::MAX_NAME_BYTES;

use super::StreamName;

/// A resource that never exists. Each user of a stream declares that it writes to this, and Bevy
/// prints the type in its reports of conflicts.
#[derive(Resource)]
pub(super) struct TheStream<S: StreamName>(PhantomData<fn() -> S>);

/// The type that has each name.
#[derive(Resource, Default)]
struct Owners(BTreeMap<&'static str, (TypeId, &'static str)>);

/// Two types of one name would share a stream without the schedule's knowing.
pub(super) fn claim_name<S: StreamName>(world: &mut World) {
    const {
        let is_sound = matches!(S::NAME.len(), 1..=MAX_NAME_BYTES);
        assert!(is_sound, "a stream's name must have 1 to 1024 bytes");
    }
    let (id, claimant) = (TypeId::of::<S>(), type_name::<S>());
    let mut owners = world.get_resource_or_init::<Owners>();
    let (owner_id, owner) = *owners.0.entry(S::NAME).or_insert((id, claimant));
    assert!(
        owner_id == id,
        "{owner} and {claimant} both name the stream {:?}; use one type, or two names",
        S::NAME
    );
}
