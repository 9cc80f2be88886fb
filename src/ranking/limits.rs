//! How much of the server one client may use.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

const MINUTE: Duration = Duration::from_secs(60);
/// Beyond this many clients within a minute, new ones wait.
const CLIENT_LIMIT: usize = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub posts_per_minute: u32,
    pub reads_per_minute: u32,
    pub connections: usize,
    pub connections_per_client: usize,
    /// The time allowed for a request's head, and again for its body.
    pub patience: Duration,
    pub verifications_at_once: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            posts_per_minute: 120,
            reads_per_minute: 1200,
            connections: 256,
            connections_per_client: 64,
            patience: Duration::from_secs(10),
            verifications_at_once: 2,
        }
    }
}

/// An IPv4 address, or an IPv6 network, since one machine can use a whole /64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peer(IpAddr);

impl From<IpAddr> for Peer {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// A limit on each client's rate of requests. Each request adds `cost` to a debt that time pays
/// off, and at most a minute may be owed. At 120 a minute, a client may send 120 requests at once,
/// and then one every half second.
pub struct RateLimit {
    cost: Duration,
    paid_off_at: Mutex<HashMap<Peer, Instant>>,
}

impl RateLimit {
    pub fn per_minute(requests: u32) -> Self {
        Self { cost: MINUTE / requests.max(1), paid_off_at: Mutex::default() }
    }

    /// Admits a request, or returns how long the client must wait.
    pub fn admit(&self, peer: Peer, now: Instant) -> Result<(), Duration> {
        let mut debts = lock(&self.paid_off_at);
        if debts.len() >= CLIENT_LIMIT && !debts.contains_key(&peer) {
            debts.retain(|_, at| *at > now);
            if debts.len() >= CLIENT_LIMIT {
                return Err(MINUTE);
            }
        }
        let at = debts.entry(peer).or_insert(now);
        let later = now.max(*at) + self.cost;
        if later > now + MINUTE {
            return Err(later - (now + MINUTE));
        }
        *at = later;
        Ok(())
    }

    /// Adds to a client's debt, for a request that took real work.
    pub fn charge(&self, peer: Peer, extra: Duration) {
        lock(&self.paid_off_at).entry(peer).and_modify(|at| *at += extra);
    }
}

/// Locks a mutex even if it is poisoned, since one request's panic must not stop the server.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_client_has_its_own_allowance_and_earns_it_back() {
        let peer = |address: &str| Peer::from(address.parse::<IpAddr>().unwrap());
        let (limit, now) = (RateLimit::per_minute(2), Instant::now());
        assert_eq!(limit.admit(peer("2001:db8::1"), now), Ok(()));
        assert_eq!(limit.admit(peer("2001:db8::2"), now), Ok(()));
        assert_eq!(limit.admit(peer("2001:db8::3"), now), Err(MINUTE / 2));
        assert_eq!(limit.admit(peer("2001:db8::3"), now + MINUTE / 2), Ok(()));

        assert_eq!(limit.admit(peer("192.0.2.1"), now), Ok(()));
        limit.charge(peer("::ffff:192.0.2.1"), MINUTE);
        assert_eq!(limit.admit(peer("192.0.2.1"), now), Err(MINUTE));
    }
}
