import { command } from '../command.ts';

export const doctorCommand = command({
  flags: (parser) => parser,
  async run(_flags, console) {
    const [{ doctor }, { doctorAnswer }] = await Promise.all([
      import('../../runs/doctor.ts'),
      import('../terminal/doctor.ts'),
    ]);
    return doctorAnswer(await doctor(console));
  },
});
