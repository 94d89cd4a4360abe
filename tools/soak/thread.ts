import { answerJobs, showLife } from '../threads/answer.ts';
import { runTrial } from './trial.ts';

answerJobs((seed: number) => runTrial(seed, showLife));
