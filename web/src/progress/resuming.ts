import { knownTables } from "../device/memory";
import { ApiError, api } from "../net/api";

/** Whether both this browser and the server still know a table. */
export async function canResume(code: string | undefined): Promise<boolean> {
  const token = code && knownTables.peek()[code]?.token;
  if (!token) return false;
  try {
    await api(`/api/tables/${code}`, { token });
  } catch (error) {
    if (error instanceof ApiError && error.code === "no_such_table") return false;
    throw error;
  }
  return true;
}
