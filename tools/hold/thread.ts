import { answerJobs } from '../threads/answer.ts';
import { playDefence } from './defence.ts';

answerJobs(playDefence);
