import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/**
 * Calls the user's method on the JSON values on stdin, and prints its answer. The types are those of
 * that method. Lambdas and `+` on strings are avoided, since each slows the JVM's start.
 */
final class JudgeDriver {
    private static String input;
    private static int at;

    public static void main(String[] flags) throws Throwable {
        PrintStream stdout = System.out;
        boolean isJudged = System.getenv("JUDGE_CALL") != null;
        stdout.print(isJudged ? "\036begin\n" : "");
        input = new String(System.in.readAllBytes(), "UTF-8").concat("\0");
        Class<?> owner = Class.forName("CLASS_NAME");
        // Of several methods with the name, the one that fits the input is called.
        RuntimeException misfit = new IllegalArgumentException("the file has no method `FUNCTION_NAME`");
        for (Method method : owner.getDeclaredMethods()) {
            if (!method.getName().equals("FUNCTION_NAME")) continue;
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            try {
                at = 0;
                for (int i = 0; i < types.length; i++) arguments[i] = read(types[i]);
                require(take('\0'));
            } catch (IllegalArgumentException error) {
                misfit = error;
                continue;
            }
            StringBuilder json = new StringBuilder(isJudged ? "\036json\n" : "");
            write(call(owner, method, arguments), json);
            stdout.write(json.append(isJudged ? "\n\036end\n" : "\n").toString().getBytes("UTF-8"));
            stdout.flush();
            return;
        }
        System.err.println(misfit.getMessage());
        System.exit(1);
    }

    private static Object call(Class<?> owner, Method method, Object[] arguments) throws Throwable {
        try {
            method.setAccessible(true);
            if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, arguments);
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            return method.invoke(constructor.newInstance(), arguments);
        } catch (InvocationTargetException wrapper) {
            // The trace ends at the user's outermost call.
            StackTraceElement[] frames = wrapper.getCause().getStackTrace();
            int count = frames.length;
            while (count > 0 && !frames[count - 1].getClassName().equals(owner.getName())) count--;
            wrapper.getCause().setStackTrace(java.util.Arrays.copyOf(frames, count));
            throw wrapper.getCause();
        }
    }

    private static void require(boolean fits) {
        if (fits) return;
        String rest = input.substring(at, Math.min(at + 30, input.length() - 1)).trim();
        throw new IllegalArgumentException("the method's parameters do not fit the input, at `" + rest + "`");
    }

    /** Skips white space and commas, and takes the next character if it is this one. */
    private static boolean take(char wanted) {
        while (", \t\r\n".indexOf(input.charAt(at)) >= 0) at++;
        if (input.charAt(at) != wanted) return false;
        at++;
        return true;
    }

    private static Object read(Type type) {
        if (type instanceof ParameterizedType) return readList(((ParameterizedType) type).getActualTypeArguments()[0]);
        require(type instanceof Class);
        Class<?> item = ((Class<?>) type).getComponentType();
        if (item != null) {
            java.util.List<Object> items = readList(item);
            Object array = Array.newInstance(item, items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
            return array;
        }
        if (take('"')) {
            require(type == String.class || type == char.class || type == Character.class);
            return type == String.class ? readString() : (Object) readString().charAt(0);
        }
        int start = at;
        while (", \t\r\n[]\0".indexOf(input.charAt(at)) < 0) at++;
        String word = input.substring(start, at);
        try {
            if (word.equals("null") && !((Class<?>) type).isPrimitive()) return null;
            if (type == int.class || type == Integer.class) return Integer.valueOf(word);
            if (type == long.class || type == Long.class) return Long.valueOf(word);
            if (type == double.class || type == Double.class) return Double.valueOf(word);
            if (type == float.class || type == Float.class) return Float.valueOf(word);
            if (type == boolean.class || type == Boolean.class) return Boolean.valueOf(word);
        } catch (NumberFormatException error) {
            // It is reported below, with its place.
        }
        at = start;
        require(false);
        return null;
    }

    private static java.util.List<Object> readList(Type item) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (require(take('[')); !take(']'); ) items.add(read(item));
        return items;
    }

    private static String readString() {
        StringBuilder text = new StringBuilder();
        for (char c; (c = input.charAt(at++)) != '"'; ) {
            if (c != '\\') text.append(c);
            else if (input.charAt(at++) == 'u') text.append((char) Integer.parseInt(input, at, at += 4, 16));
            else text.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(input.charAt(at - 1))));
        }
        return text.toString();
    }

    private static void write(Object value, StringBuilder json) {
        if (value instanceof java.util.Collection) {
            write(((java.util.Collection<?>) value).toArray(), json);
        } else if (value != null && value.getClass().isArray()) {
            json.append('[');
            for (int i = 0; i < Array.getLength(value); i++) write(Array.get(value, i), json.append(i > 0 ? "," : ""));
            json.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            json.append('"');
            for (char c : value.toString().toCharArray()) {
                if (c >= ' ' && c != '"' && c != '\\') json.append(c);
                else json.append(String.format("\\u%04x", (int) c));
            }
            json.append('"');
        } else {
            json.append(value);
        }
    }
}
