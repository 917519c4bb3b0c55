/**
 * A cell that was born in this generation has the age 1. All from this age up look alike.
 * It stands apart from the colours so that a board which shows no ages never loads them.
 */
export const OLDEST_AGE = 64;
