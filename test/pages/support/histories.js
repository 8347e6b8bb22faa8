// Long histories, made from one game of the fixture.
import { dealId } from '../../../src/records/record.ts';
