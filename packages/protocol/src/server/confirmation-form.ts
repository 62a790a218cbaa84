/** The field is required and unticked, because some clients accept an empty form without showing it to anyone. */
export const confirmationForm = (message: string) => ({
  message,
  requestedSchema: {
    type: 'object' as const,
    properties: { confirm: { type: 'boolean' as const, title: 'Yes, do this', default: false } },
    required: ['confirm'],
  },
});

export const isConfirmed = ({ action, content }: { action: string; content?: Record<string, unknown> | null }) =>
  action === 'accept' && content?.confirm === true;
