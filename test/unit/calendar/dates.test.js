import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  addDays,
  calendarOf,
  isDate,
  latestDate,
  minutesToMidnight,
} from '../../../src/common/dates.ts';

const ZONES = [
  'Atlantic/Reykjavik',
  'Europe/Oslo',
  'America/Santiago',
  'Asia/Kathmandu',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
];

describe('dates', () => {
  it('are real days, written in one way', () => {
    expect(['2028-02-29', '2027-12-31'].every(isDate)).to.equal(true);
    const others = [
      '2027-02-29',
      '2027-04-31',
      '2027-13-01',
      '2027-1-1',
      '2027-01-01T00:00',
      1,
      null,
    ];
    expect(others.filter(isDate)).to.eql([]);
  });

  it('count across months, years and leap days', () => {
    expect(addDays('2028-02-28', 2)).to.equal('2028-03-01');
    expect(addDays('2027-01-01', -1)).to.equal('2026-12-31');
  });

  it('differ on the two sides of the date line', () => {
    const moment = Date.parse('2027-01-31T10:30Z');
    expect(calendarOf('Pacific/Kiritimati')(moment)).to.equal('2027-02-01');
    expect(calendarOf('Pacific/Pago_Pago')(moment)).to.equal('2027-01-30');
  });

  it('last 23 or 25 hours when the clocks change', () => {
    const hours = (start) => minutesToMidnight(calendarOf('Europe/Oslo'), Date.parse(start)) / 60;
    expect(hours('2027-03-28T00:00+01:00')).to.equal(23);
    expect(hours('2027-10-31T00:00+02:00')).to.equal(25);
  });

  it('turn to the next when the wait for midnight is over, in any zone', () => {
    const moment = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2030, 0) });
    const property = fc.property(fc.constantFrom(...ZONES, undefined), moment, (zone, now) => {
      const dateAt = calendarOf(zone);
      const midnight = now + minutesToMidnight(dateAt, now) * 60_000;
      expect(dateAt(midnight - 60_000)).to.equal(dateAt(now));
      expect(dateAt(midnight)).to.equal(addDays(dateAt(now), 1));
      expect(dateAt(now) <= latestDate(now)).to.equal(true);
    });
    fc.assert(property, { seed: 9, numRuns: 300 });
  });
});
