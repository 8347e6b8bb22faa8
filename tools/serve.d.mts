export function serve(
  folders: Record<string, string>,
  port?: number,
): Promise<{ url: string; close(): void }>;
