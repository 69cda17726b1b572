// The first half of the narrow phase. It brings each contact's own record up to date, as cheaply as it can, and notes
// what else must change. It writes nothing that another contact's examination reads, so the order does not matter.
import { Contact, ContactFlag, List, PieceFlag, contacts, linkedContactSet, world } from "../../../core/kernels";
import { hasParted } from "../contacts/contacts";
import { RELEASE_GAP } from "../tolerances";
import { Change, ContactChange } from "./change";
import { Collider } from "./collider";
import { computeManifold } from "./manifolds";
import { isOneWayPair } from "./one-way";
import { listDoubtful, reuseManifold, staysApart } from "./reuse";

/** The flags that call for a follow-up in every step. */
const FOLLOWED: ContactFlag =
  ContactFlag.Sticky | ContactFlag.Slack | ContactFlag.Bouncy | ContactFlag.Fluid | ContactFlag.Modified;

/** Fills `changes`, in the order of `slots`. */
export function examineContacts(
  slots: List<i32>,
  isWithinStep: bool,
  collider: Collider,
  changes: List<ContactChange>,
): void {
  slots = listDoubtful(slots, collider);
  changes.clear();
  changes.reserve(slots.length);
  for (let i = 0; i < slots.length; i++) {
    const change = examineContact(slots[i], isWithinStep, collider);
    if (change === Change.None) continue;
    const entry = changes.append();
    entry.slot = slots[i];
    entry.change = change;
  }
}

/** For one that was deferred. It may read other contacts, and call the user's filter. */
export function examineDeferred(slot: i32, collider: Collider): Change {
  const contact = contacts[slot];
  return computeManifold(contact, contact.a, contact.b, linkedContactSet.has(slot), collider) | Change.FollowUp;
}

function examineContact(slot: i32, isWithinStep: bool, collider: Collider): Change {
  const contact = contacts[slot];
  const wasLinked = linkedContactSet.has(slot);
  const isReused = wasLinked && contact.is(ContactFlag.Reusable) && reuseManifold(contact, contact.a, contact.b);
  if (!isReused) return renew(contact, wasLinked, isWithinStep, collider);
  return isSettled(contact, true) ? Change.None : Change.FollowUp;
}

function renew(contact: Contact, wasLinked: bool, isWithinStep: bool, collider: Collider): Change {
  if (contact.is(ContactFlag.Superseded)) return Change.Disjoint;
  if (hasParted(contact) && !isWithinStep) return Change.Disjoint;
  const a = contact.a;
  const b = contact.b;
  const isCached = !wasLinked && contact.is(ContactFlag.Apart | ContactFlag.Reusable);
  if (!isCached || !staysApart(contact, a, b, collider)) {
    if (isOneWayPair(a, b)) return Change.Deferred;
    const change = computeManifold(contact, a, b, wasLinked, collider);
    if (change !== Change.None) return change | Change.FollowUp;
  }
  return isSettled(contact, wasLinked) ? Change.None : Change.FollowUp;
}

/** Whether there is nothing more to do for a contact, as for most in a pile. @inline */
function isSettled(contact: Contact, isLinked: bool): bool {
  if (contact.is(FOLLOWED) || world.consultsUser || mayChangeTouch(contact, isLinked)) return false;
  return !hasSleeper(contact);
}

/** Whether it may begin or end touching in this step. @inline */
export function mayChangeTouch(contact: Contact, isLinked: bool): bool {
  const isTouching = contact.is(ContactFlag.Touching);
  if (!isLinked) return isTouching !== contact.is(ContactFlag.Overlapping);
  return !isTouching || contact.separation > RELEASE_GAP * contact.margin;
}

export function hasSleeper(contact: Contact): bool {
  return ((contact.a.flags | contact.b.flags) & PieceFlag.Asleep) !== 0;
}
