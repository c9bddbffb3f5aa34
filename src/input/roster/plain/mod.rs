pub mod columns;
pub mod findings;
pub mod markers;
pub mod parts;
pub mod people;
pub mod profiles;
pub mod reading;
pub mod twins;
