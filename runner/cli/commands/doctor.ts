import { command } from '../command.ts';

export const definition = command({
  flags: (parser) => parser,
  async run(_flags, console) {
    const { doctor } = await import('../../runs/doctor.ts');
    const { doctorAnswer } = await import('../terminal/doctor.ts');
    return doctorAnswer(await doctor(console));
  },
});
