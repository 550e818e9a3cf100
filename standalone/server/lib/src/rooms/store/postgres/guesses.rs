//! Each address's allowance of wrong codes, which all servers draw on. Times are in milliseconds.

use super::database::Postgres;
use crate::rooms::limits::{Allowance, Rate};
use crate::rooms::store::error::StoreResult;

impl Postgres {
    pub async fn guess_allowance(&self, address: &str) -> StoreResult<Allowance> {
        let select = "SELECT whole_at FROM guesses WHERE address = $1";
        let rows = self.registration().quick.query(select, &[&address]).await?;
        Ok(Allowance::whole_at(
            rows.first().map_or(0, |row| row.get::<_, i64>(0) as u64),
        ))
    }

    /// Does what [`Allowance::take`] does, in one statement, so that two servers cannot both take
    /// the last guess.
    pub async fn take_guess(&self, address: &str, rate: Rate, now: u64) -> StoreResult<bool> {
        let upsert =
            "INSERT INTO guesses VALUES ($1, $2::bigint + $3::bigint) ON CONFLICT (address)
                      DO UPDATE SET whole_at = greatest(guesses.whole_at, $2) + $3
                      WHERE greatest(guesses.whole_at, $2) + $3 <= $2 + $3 * $4::bigint";
        let [now, every, burst] = [now, rate.every, rate.burst].map(|number| number as i64);
        let registration = self.registration();
        Ok(registration
            .quick
            .execute(upsert, &[&address, &now, &every, &burst])
            .await?
            > 0)
    }

    /// Forgets the addresses whose allowance is whole again.
    pub async fn forget_guesses(&self, now: u64) -> StoreResult<()> {
        let delete = "DELETE FROM guesses WHERE whole_at <= $1";
        self.registration()
            .quick
            .execute(delete, &[&(now as i64)])
            .await
            .map(drop)
    }
}
